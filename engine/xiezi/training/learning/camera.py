"""Show the image and line models their samples as the page network would hand them over."""

from collections.abc import Sequence

import torch
from torch import Tensor

from xiezi.lines.page.geometry import usual_ranges
from xiezi.training.networks.model import Model
from xiezi.training.networks.unet import UNet
from xiezi.training.synthesis.photograph import photographed, photographed_strips, with_scraps
from xiezi_resources import PAGE_MODEL

_WITH_SCRAPS = 0.14  # of the photographed samples
_SMALLEST = 0.2  # character heights
_AT_ONCE = 32  # on a CPU, whose cache holds no more


class Camera:
    """Passes a share of each batch of tiles through a made-up photograph and the shipped page network."""

    def __init__(self, charset: Sequence[str], share: float, device: torch.device) -> None:
        network = Model.load(PAGE_MODEL).network
        assert isinstance(network, UNet)
        network.fold_batch_norm()
        self._network = network.requires_grad_(False).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        largest = usual_ranges(charset)[:, :2, 1].max(axis=1).clip(_SMALLEST, 1)
        self._extents, self._share = torch.tensor(largest, dtype=torch.float32, device=device), share

    def __call__(self, tiles: Tensor, classes: Tensor) -> Tensor:
        """Change the tiles in place, and return them."""
        for some in self._chosen(tiles).split(_AT_ONCE if tiles.is_cpu else len(tiles)):
            extents = torch.where(classes[some] < 0, 1, self._extents[classes[some]])
            shown = torch.where(
                extents[:, None, None] < 1, tiles[some], with_scraps(tiles[some], _WITH_SCRAPS)
            )
            tiles[some] = photographed(shown, extents, self._network)
        return tiles

    def strips(self, strips: Tensor) -> Tensor:
        """Change the strips, from 0 to 1, in place, and return them."""
        if len(some := self._chosen(strips)):
            strips[some] = photographed_strips(strips[some], self._network)
        return strips

    def _chosen(self, batch: Tensor) -> Tensor:
        return torch.rand(len(batch), device=batch.device).argsort()[: round(self._share * len(batch))]
