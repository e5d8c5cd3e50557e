"""What every network offers to training and recognition."""

from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval, fuse_linear_bn_eval


class Network(nn.Module):
    """A body that embeds maps, and one row of `classes` for each character."""

    pool: int = 1
    """The body takes the 96×96 maps summed over blocks of this side."""
    body: nn.Sequential
    classes: nn.Parameter

    def classifier(self, rows: Tensor) -> Tensor:
        """The matrix that turns embeddings into logits, given the rows of `classes`."""
        return rows

    def embed(self, maps: Tensor) -> Tensor:
        return self.body(maps)

    def forward(self, maps: Tensor) -> Tensor:
        return self.embed(maps) @ self.classifier(self.classes).T

    def fold_batch_norm(self) -> None:
        """Merge each batch norm into the layer before it. The network cannot be trained afterwards."""
        self.eval()
        for chain in [module for module in self.modules() if isinstance(module, nn.Sequential)]:
            for i in range(1, len(chain)):
                layer, norm = chain[i - 1], chain[i]
                if isinstance(layer, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                    chain[i - 1], chain[i] = fuse_conv_bn_eval(layer, norm), nn.Identity()
                elif isinstance(layer, nn.Linear) and isinstance(norm, nn.BatchNorm1d):
                    chain[i - 1], chain[i] = fuse_linear_bn_eval(layer, norm), nn.Identity()
