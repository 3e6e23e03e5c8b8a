"""Algorithm 1 on a padded batch, down both paths, so that training can score each."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from ishift.mini.decoder import LAYERS, WIDTH, empty_cache
from ishift.mini.model import BOP, CTRL, ELEMENT, EOT, NEVER, WORD, Mini, Prompt, closer_bias, is_padding


class Answer(NamedTuple):
    verbs: Tensor
    pointers: Tensor


class Decision(NamedTuple):
    """All are logits."""

    roles: Tensor
    bop: Tensor
    fast: Answer
    slow: Answer


def decide(model: Mini, prompt: Prompt, tokens: Tensor, icons: Tensor, latents: int) -> Decision:
    """`tokens` and `icons` are as `Mini.look_closer` takes them. A token with no facts is padding."""
    count = len(tokens)
    x, bias, phrases = model.embed(prompt)
    hidden = (NEVER * functional.pad(prompt.facts.sum(2) == 0, (1, 0)))[:, None, None].to(bias.dtype)
    biases = [functional.pad(each, (1, 0)) + hidden for each in bias.unbind()]
    states, cache = model.decoder(x, biases, empty_cache(x))

    def append(embeddings: Tensor, unseen: int = 0) -> Tensor:
        """The first new token does not see the last `unseen`, just as if they came in a pass of their own."""
        nonlocal cache, hidden
        hidden = functional.pad(hidden, (0, embeddings.shape[1]))
        added: Tensor
        bias = hidden.repeat(1, 1, embeddings.shape[1], 1)
        bias[:, :, 0, bias.shape[3] - unseen :] = NEVER
        added, cache = model.decoder(embeddings, [bias] * LAYERS, cache)
        return added

    def answer(last: Tensor, states: Tensor) -> tuple[Answer, Tensor]:
        logits, pointers = model.answer(last, states, prompt.facts)
        is_element, is_word = prompt.facts[..., ELEMENT], prompt.facts[..., WORD]
        allowed = torch.stack([is_element] * 2 + [is_word] * 4, 1)
        return Answer(logits[:, :-1].float(), pointers.float() + NEVER * (1 - allowed)), logits[:, -1].float()

    picks = tokens[..., None].expand(-1, -1, WIDTH)
    thought = states.gather(1, picks[:, :1])
    for _ in range(latents):
        thought = append(thought)
    markers = append(model.markers.expand(count, -1, -1), unseen=len(model.markers) - BOP)
    fast, bop = answer(markers[:, EOT], states)

    control = markers[:, CTRL : CTRL + 1]
    x, towards_prompt, mutual = model.look_closer(prompt, phrases, states, control, tokens, icons)
    is_icon = prompt.facts[..., ELEMENT].gather(1, tokens)
    padding = functional.pad(NEVER * is_padding(is_icon), (0, 1))[:, None, None].to(hidden.dtype)
    bias = closer_bias(towards_prompt, latents + 4, mutual) + torch.cat([hidden, padding], 3)
    closer, _ = model.decoder(x, list(bias.unbind()), cache)
    # The pointers see each wordless element as it is after the closer look.
    renewed = states.scatter_add(1, picks, (closer[:, :-1] - states.gather(1, picks)) * is_icon[..., None])
    return Decision(model.roles(states).float(), bop, fast, answer(closer[:, -1], renewed)[0])
