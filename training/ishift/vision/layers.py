"""Parts that both networks are built from."""

from torch import Tensor, nn

type Pair = int | tuple[int, int]


def convolution(inputs: int, outputs: int, kernel: Pair = 3, stride: Pair = 1, dilation: int = 1) -> nn.Sequential:
    """With batch norm, which export folds into it, and ReLU. An even kernel covers its input without padding."""
    height, width = (kernel, kernel) if isinstance(kernel, int) else kernel
    padding = (height // 2 * dilation * (height % 2), width // 2 * dilation * (width % 2))
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, (height, width), stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outputs, momentum=0.03),
        nn.ReLU(inplace=True),
    )


class Residual(nn.Module):
    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.branch = nn.Sequential(*layers)

    def forward(self, features: Tensor) -> Tensor:
        added: Tensor = features + self.branch(features)
        return added
