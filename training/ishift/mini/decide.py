"""One decision by the paper's Algorithm 1, keeping every stage for comparison with a compiled bundle."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from transformers import DynamicCache

from ishift.mini.heads import BOP, BOT, CTRL, EOP, EOT, SLOW_CHOICE, TARGET_SPAN
from ishift.mini.model import Mini
from ishift.mini.pointing import point_of, sight_of
from ishift.mini.question import likeliest_span, name_in, word_logits
from ishift.mini.reader import SIGHTS, Reading


@dataclass
class Decision:
    patches: Tensor
    reading: Reading
    thoughts: list[Tensor]
    """The hidden states that were fed back, before `thought_scale`."""
    span_logits: Tensor
    found: Tensor
    choice_logits: Tensor
    slow: bool
    detail_features: Tensor | None = None
    heat_logits: Tensor | None = None
    touch_logits: Tensor | None = None
    point: tuple[float, float] | None = None


@torch.no_grad()
def decide(mini: Mini, prefix: dict[str, list[int]], step: dict[str, Any], tiles: Tensor, detail: Tensor) -> Decision:
    """Call `merge_adapters(mini)` first, for speed, and because adapters in bf16 need autocast."""
    decoder, heads, settings = mini.model.text_model, mini.heads, mini.settings
    cache = DynamicCache()

    def feed(*parts: Tensor) -> Tensor:
        embeddings = torch.cat(parts)[None].to(decoder.dtype)
        states: Tensor = decoder(inputs_embeds=embeddings, past_key_values=cache, use_cache=True).last_hidden_state
        return states[0].float()

    encoded = mini.towers.patch_features(tiles)
    reading = heads.reader(**encoded)
    prompt = feed(mini.embed_prefix(prefix, reading), mini.embed(step["ids"]), mini.embed_controls(BOT))
    question = prompt[len(prefix["ids"]) :]

    thoughts = [prompt[-1]][: settings.latents]
    while len(thoughts) < settings.latents:
        thoughts.append(feed(thoughts[-1][None] * heads.thought_scale)[0])
    last_thought = [thought[None] * heads.thought_scale for thought in thoughts[-1:]]
    end = feed(*last_thought, mini.embed_controls(EOT))[-1]

    span_logits = heads.span_logits(question)
    name = mini.name_of(name_in(step, likeliest_span(word_logits(span_logits, step, TARGET_SPAN))))
    found = heads.pointer(reading, [name], end[None])
    sight = sight_of(reading, found[0], mini.threshold)
    cases = heads.choose(heads.summary(question[:-1], step["words"][0][0], end))
    logits = cases[reading.page.argmax() * SIGHTS + sight]

    touches = int(logits.argmax()) == SLOW_CHOICE
    slow = touches if settings.path == "adaptive" else settings.path == "slow"
    decision = Decision(encoded["patches"], reading, thoughts, span_logits, found[0], logits, slow)
    if slow and settings.perception:
        decision.detail_features = mini.towers.detail_features(detail).float()
    if touches or slow:
        _, control, end = feed(mini.embed_controls(BOP, CTRL, EOP))
        decision.heat_logits = heads.aim(reading, found, control[None], decision.detail_features)[0]
        decision.touch_logits = heads.touch_logits(end)
        decision.point = point_of(decision.heat_logits)
    return decision
