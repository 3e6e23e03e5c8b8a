"""ishift-mini's own network. `src/model/mini/prompt.ts` makes its input, and each method here becomes an ONNX graph."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ishift.mini.decoder import WIDTH, Decoder
from ishift.mini.relations import Relations

MEANING = 384
FACTS = 105
VERBS = 35
ROLES = 3
POINTERS = 6
WORD, ELEMENT, QUOTED = 0, 1, 2
EOT, BOP, CTRL, EOP = range(4)
FOCI = 4
"""Learnt weightings of the goal's words. Each makes a phrase, such as what is sought, to compare with every text."""
LIKENESSES = 2 * (FOCI + 3)
POINTER_WIDTH = 64
WAVES = 6
NEVER = -1e4
DROPOUT = 0.12
FACT_GAIN = 5
MEANINGLESS_SCREENS = 0.12
"""In training, this share of screens has only its likeness to the goal. That carries over to words it has never met."""


class Prompt(NamedTuple):
    """Each is [batch, token, ...]. `meanings` are MiniLM's states, pooled over a word or a text, or else zeros."""

    meanings: Tensor
    facts: Tensor
    boxes: Tensor
    links: Tensor


def _unit(vectors: Tensor) -> Tensor:
    return vectors * torch.rsqrt((vectors * vectors).sum(-1, keepdim=True) + 1e-8)


def _places(facts: Tensor) -> Tensor:
    return facts[..., WORD] * torch.arange(1, facts.shape[1] + 1, device=facts.device)


def _rows(values: Tensor, tokens: Tensor) -> Tensor:
    return values.gather(1, tokens[..., None].expand(-1, -1, values.shape[2]))


def _likenesses(meanings: Tensor, phrases: Tensor, cosines: Tensor, facts: Tensor, rivals: Tensor) -> Tensor:
    """How like the goal's phrases and its nearest word each meaning is, and how far behind the best of its rivals."""
    nearest = (cosines * facts[:, None, :, WORD]).amax(2, keepdim=True)
    likenesses = torch.cat([meanings @ phrases.mT, nearest], 2)
    best = (likenesses * rivals[..., None]).amax(1, keepdim=True)
    return 4 * torch.cat([likenesses, (2 * (likenesses - best)).clamp(-0.5, 0.5)], 2)


class Mini(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.word, self.text, self.icon = (nn.Linear(MEANING, WIDTH, bias=False) for _ in range(3))
        self.facts, self.place = nn.Linear(FACTS, WIDTH), nn.Linear(2 * WAVES * 7, WIDTH, bias=False)
        self.focus = nn.Sequential(nn.Linear(WIDTH, WIDTH // 2), nn.GELU(), nn.Linear(WIDTH // 2, FOCI))
        self.likeness, self.icon_likeness = nn.Linear(LIKENESSES, WIDTH), nn.Linear(LIKENESSES, WIDTH)
        self.relations = Relations()
        self.decoder = Decoder()
        self.markers = nn.Parameter(torch.randn(4, WIDTH))
        self.control, self.sight = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.next_token, self.roles = nn.Linear(WIDTH, VERBS + 1), nn.Linear(WIDTH, ROLES)
        self.weighing = nn.Sequential(nn.Linear(2 * WIDTH + FACTS, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, WIDTH))
        self.queries, self.keys = (nn.Linear(WIDTH, POINTERS * POINTER_WIDTH) for _ in range(2))
        nn.init.normal_(self.facts.weight, std=0.3)
        self.register_buffer("frequencies", 1.5 * 2.3 ** torch.arange(WAVES), persistent=False)

    def _projected(self, layer: nn.Linear, meanings: Tensor) -> Tensor:
        scale = meanings.new_full((len(meanings), 1, MEANING), MEANING**0.5)
        # A step's tokens share one mask, which is far cheaper to draw.
        projected: Tensor = layer(meanings * functional.dropout(scale, DROPOUT, self.training))
        return projected

    def embed(self, prompt: Prompt) -> tuple[Tensor, Tensor, Tensor]:
        """The prompt's tokens, their bias on attention, and the goal's phrases."""
        raw, facts, boxes, links = prompt
        meanings, places, is_word = _unit(raw), _places(facts), facts[..., WORD : WORD + 1]
        sizes = 4 * (boxes[..., 2:] - boxes[..., :2])
        angles = torch.cat([boxes, sizes, places[..., None] / 60], 2)[..., None] * self.get_buffer("frequencies")
        x = self.facts(facts) + self.place(torch.cat([angles.sin(), angles.cos() - 1], 3).flatten(2))
        texts = meanings * (1 - is_word)
        if self.training:
            texts = texts * (torch.rand_like(texts[:, :1, :1]) > MEANINGLESS_SCREENS)
        x = x + self._projected(self.word, meanings * is_word) + self._projected(self.text, texts)

        weights = torch.cat([self.focus(x).sigmoid(), torch.ones_like(is_word), facts[..., QUOTED : QUOTED + 1]], 2)
        phrases = _unit(((weights * is_word).mT @ raw).float())
        cosines = meanings @ meanings.mT
        x = x + self.likeness(_likenesses(meanings, phrases, cosines, facts, facts[..., ELEMENT]) * (1 - is_word))
        return x, self.relations(links, cosines, (boxes, boxes), (places, places)), phrases

    def look_closer(
        self, prompt: Prompt, phrases: Tensor, states: Tensor, control: Tensor, tokens: Tensor, icons: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The slow path's tokens: each wordless element with its meaning, then what the control state saw in them.

        `tokens` are their places in the prompt, and `icons` their meanings. The place of `<bot>`, with a meaning of
        zeros, comes first and pads the rest. Also gives their bias towards the prompt, and towards each other.
        """
        raw, facts, boxes, links = prompt
        is_icon = _rows(facts, tokens)[..., ELEMENT]
        cosines = icons @ _unit(raw).mT
        likenesses = _likenesses(icons, phrases, cosines, facts, is_icon)
        x = _rows(states, tokens) + self._projected(self.icon, icons) + self.icon_likeness(likenesses)
        scores = (self.control(control) @ x.mT) / WIDTH**0.5 + NEVER * is_padding(is_icon)[:, None]
        seen = control + self.sight(scores.softmax(2) @ x)

        own_links, own_boxes, nowhere = _rows(links, tokens), _rows(boxes, tokens), torch.zeros_like(is_icon)
        towards_prompt = self.relations(own_links, cosines, (own_boxes, boxes), (nowhere, _places(facts)))
        mutual_links = _rows(own_links.mT, tokens).mT
        mutual = self.relations(mutual_links, icons @ icons.mT, (own_boxes, own_boxes), (nowhere, nowhere))
        return torch.cat([x, seen], 1), towards_prompt, mutual

    def answer(self, last: Tensor, states: Tensor, facts: Tensor) -> tuple[Tensor, Tensor]:
        """The next token's logits, with `<bop>`'s last, and each pointer's logits over the prompt's tokens.

        `<bop>` is a yes or no of its own, so the verbs' odds also say what it would do without a closer look.
        """
        queries = self.queries(last).unflatten(1, (POINTERS, 1, POINTER_WIDTH))
        keys = self.keys(states).unflatten(2, (POINTERS, POINTER_WIDTH)).permute(0, 2, 3, 1)
        pointers = (queries @ keys)[:, :, 0] / POINTER_WIDTH**0.5
        # What to do depends on the likeliest target: whether it fits, is covered, or is already on.
        odds = (pointers[:, :1] + NEVER * (1 - facts[:, None, :, ELEMENT])).softmax(2)
        target = (odds @ torch.cat([states, FACT_GAIN * facts], 2))[:, 0]
        return self.next_token(last + self.weighing(torch.cat([last, target], 1))), pointers


def is_padding(is_icon: Tensor) -> Tensor:
    return (1 - is_icon) * (torch.arange(is_icon.shape[1], device=is_icon.device) > 0)


def closer_bias(towards_prompt: Tensor, thoughts: int, mutual: Tensor) -> Tensor:
    """Lays the slow path's bias over the cache: its resting token, the prompt, the thoughts, and the new tokens."""
    return functional.pad(torch.cat([functional.pad(towards_prompt, (1, thoughts)), mutual], 4), (0, 1, 0, 1))
