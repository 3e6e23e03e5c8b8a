"""The transformer. Each pass adds some tokens, which see each other and all that came before."""

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 256
LAYERS = 6
HEADS = 8

type Cache = list[tuple[Tensor, Tensor]]
"""Each layer's keys and values, as [batch, head, token, channel]."""


def empty_cache(like: Tensor) -> Cache:
    """It holds one token of zeros, where a head may rest. No graph then meets an empty tensor."""
    zeros = like.new_zeros(like.shape[0], HEADS, 1, WIDTH // HEADS)
    return [(zeros, zeros)] * LAYERS


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.mlp_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.qkv, self.output = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, x: Tensor, bias: Tensor, past: tuple[Tensor, Tensor]) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        query, key, value = self.qkv(self.attention_norm(x)).unflatten(2, (3 * HEADS, -1)).transpose(1, 2).chunk(3, 1)
        key, value = torch.cat([past[0].to(key.dtype), key], 2), torch.cat([past[1].to(key.dtype), value], 2)
        attended = ((query * (HEADS / WIDTH) ** 0.5) @ key.mT + bias.to(key.dtype)).softmax(3) @ value
        x = x + self.output(attended.transpose(1, 2).flatten(2))
        return x + self.down(functional.gelu(self.up(self.mlp_norm(x)))), (key, value)


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, x: Tensor, biases: list[Tensor], past: Cache) -> tuple[Tensor, Cache]:
        """`biases` has each layer's addition to the scores, as [batch, head, new token, any token]."""
        x, present = x.float(), []
        for layer, bias, before in zip(self.layers, biases, past, strict=True):
            x, after = layer(x, bias, before)
            present.append(after)
        return self.norm(x), present
