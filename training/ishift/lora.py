"""Low-rank adapters that leave every weight's name as it is."""

import torch
from torch import Tensor, nn

ADAPTED = ("q_proj", "k_proj", "v_proj", "o_proj")
RANK = 16


class LoraLinear(nn.Linear):
    """Computes with `weight + lora_b @ lora_a`."""

    def __init__(self, base: nn.Linear) -> None:
        super().__init__(base.in_features, base.out_features, bias=False, device="meta")
        self.weight, self.bias = base.weight, base.bias
        self.lora_a = nn.Parameter(torch.randn(RANK, base.in_features) / base.in_features**0.5)
        self.lora_b = nn.Parameter(torch.zeros(base.out_features, RANK))

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input) + input @ self.lora_a.T @ self.lora_b.T

    @torch.no_grad()
    def merged(self) -> nn.Linear:
        plain = nn.Linear(self.in_features, self.out_features, bias=False, device="meta")
        weight = (self.weight + self.lora_b @ self.lora_a).to(self.weight.dtype)
        plain.weight, plain.bias = nn.Parameter(weight, self.weight.requires_grad), self.bias
        return plain


def add_adapters(decoder: nn.Module, layers: tuple[str, ...] = ADAPTED) -> None:
    for name, module in list(decoder.named_modules()):
        if name.endswith(layers) and type(module) is nn.Linear:
            decoder.set_submodule(name, LoraLinear(module))


def merge_adapters(decoder: nn.Module) -> None:
    for name, module in list(decoder.named_modules()):
        if isinstance(module, LoraLinear):
            decoder.set_submodule(name, module.merged())


def adapter_parameters(decoder: nn.Module) -> list[nn.Parameter]:
    return [parameter for name, parameter in decoder.named_parameters() if ".lora_" in name]
