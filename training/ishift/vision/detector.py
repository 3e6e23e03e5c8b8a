"""The detector: a scaled screen in, and maps of its lines, its controls and what covers them out."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ishift.vision.layers import Residual, convolution

STRIDE = 4
AREA = 480 * 1056
"""A screen is scaled to about this many pixels, whatever its shape."""

OVERVIEW_SHRINK = 4
OVERVIEW_STRIDE = 16

SIDES = ("left", "top", "right", "bottom")
LAYERS = {
    "line": (("text", "button", "label", "value"), ("disabled", "continues")),
    "frame": (("button", "field", "slider", "image"), ("disabled", "focused")),
    "mark": (("icon", "switch", "spinner", "thumb"), ("disabled", "checked")),
}
"""Things on one layer do not overlap. Each layer has these kinds, and these states.

A thing is found by its core, the middle of its box. Every cell of the core tells its kind, its states, and how far
the box's sides are.
"""
CHANNELS = ("core", *SIDES, *("kind",) * 4, *("state",) * 2)
REGIONS = ("covered", "keyboard")
DISTANCE_UNIT = 8
"""A distance is given as its logarithm, in this many pixels."""


def _scaled(screens: Tensor) -> Tensor:
    return (screens / 64 - 2).contiguous(memory_format=torch.channels_last)


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2)


class Parts(nn.Module):
    """A U-Net down to stride 32. Its sides are multiples of 32."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(
                    convolution(3, 16, stride=2), convolution(16, 32, stride=2), Residual(convolution(32, 32))
                ),
                nn.Sequential(convolution(32, 64, stride=2), Residual(convolution(64, 64))),
                nn.Sequential(
                    convolution(64, 96, stride=2), Residual(convolution(96, 96)), Residual(convolution(96, 96))
                ),
                nn.Sequential(
                    convolution(96, 128, stride=2),
                    Residual(convolution(128, 128, (1, 9))),
                    Residual(convolution(128, 128)),
                    Residual(convolution(128, 128, (1, 9))),
                ),
            ]
        )
        self.narrow = nn.ModuleList([convolution(128, 96, 1), convolution(96, 64, 1), convolution(64, 32, 1)])
        self.up = nn.ModuleList([convolution(96, 96), convolution(64, 64), convolution(32, 32)])
        self.fine_head = nn.Conv2d(32, len(LAYERS) * 5, 1)
        # Kinds and states need wide features more than fine ones, so they come from stride 8.
        self.coarse_head = nn.Conv2d(64, len(LAYERS) * (len(CHANNELS) - 5), 1)
        assert self.fine_head.bias is not None
        nn.init.constant_(self.fine_head.bias[::5], -3)

    def forward(self, screens: Tensor) -> tuple[Tensor, Tensor]:
        """Cores and distances at STRIDE, then kinds and states at twice that."""
        features, skips = _scaled(screens), []
        for stage in self.down:
            features = stage(features)
            skips.append(features)
        rising = []
        for narrow, up, skip in zip(self.narrow, self.up, skips[-2::-1], strict=True):
            features = up(_doubled(narrow(features)) + skip)
            rising.append(features)
        return self.fine_head(rising[2]), self.coarse_head(rising[1])


class Overview(nn.Module):
    """A scrim and a keyboard show only in the screen as a whole, so this looks at all of it, small."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            convolution(3, 16, stride=2), convolution(16, 32, stride=2), Residual(convolution(32, 32))
        )
        self.far = nn.Sequential(
            convolution(32, 64, stride=2), *(Residual(convolution(64, 64, dilation=each)) for each in (1, 3))
        )
        self.whole = nn.Sequential(nn.Conv2d(128, 64, 1), nn.ReLU(), nn.Conv2d(64, 64, 1))
        self.mixed = nn.Sequential(
            *(Residual(convolution(64, 64, dilation=each)) for each in (4, 2)), convolution(64, 32, 1)
        )
        self.up = convolution(32, 32)
        self.head = nn.Conv2d(32, len(REGIONS), 1)

    def forward(self, small: Tensor) -> Tensor:
        near = self.near(_scaled(small))
        far = self.far(near)
        summary = torch.cat([far.mean((2, 3), keepdim=True), far.amax((2, 3), keepdim=True)], 1)
        regions: Tensor = self.head(self.up(_doubled(self.mixed(far + self.whole(summary))) + near))
        return regions


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.parts = Parts()
        self.overview = Overview()

    def forward(self, screen: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """[1, 3, height, width] in 0..255, to the logits of `Parts` and of `Overview`."""
        return *self.parts(screen), self.overview(functional.avg_pool2d(screen, OVERVIEW_SHRINK))
