"""A line model in training: the CTC loss, and a step."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from xiezi.features.gradients import strip_maps
from xiezi.features.settings import PictureSettings
from xiezi.training.learning.loss import SharedRows
from xiezi.training.learning.trainer import Trainer
from xiezi.training.line.batches import UNKNOWN, LineBatch
from xiezi.training.networks.crnn import CRNN

_CONTENDERS = 8  # classes in the softmax, for each character of the batch
_GUIDED = 0.5  # of the loss


class LineLoss(SharedRows):
    """The softmax takes in only the batch's own classes, and those that come nearest to being seen in it.

    The rows marked `settled` stay as they are: a short run sees most hanzi too seldom to improve on them.
    """

    network: CRNN
    settled: Tensor

    def settle(self, settled: Tensor) -> "LineLoss":
        self.register_buffer("settled", settled)
        return self

    def forward(self, maps: Tensor, classes: Tensor, guide: Tensor, real: Tensor, lengths: Tensor) -> Tensor:
        """The mean loss for a character. Where it is known, the guide spares CTC the search for places."""
        network, rows = self.network, self.rows()
        embeddings, presence = network.frames(maps)
        with torch.no_grad():
            telling = presence.flatten().topk(min(2 * len(classes) + 1, presence.numel())).indices
            nearness = (embeddings.flatten(0, 1)[telling] @ network.classifier(rows).T).amax(0)
            count = min(len(rows), _CONTENDERS * (len(classes) + 1))
            columns = nearness.index_fill(0, classes, torch.inf).topk(count).indices.sort().values
        chosen = torch.where(self.settled[columns, None], rows[columns].detach(), rows[columns])
        logits = functional.linear(embeddings, network.classifier(chosen)).float()
        logits = torch.addcmul(logits, real[..., None].float(), self.handicap[columns])
        present, blank = (functional.logsigmoid(sign * presence.float())[..., None] for sign in (1, -1))
        log_odds = torch.cat([logits.log_softmax(2) + present, blank], 2)
        wanted = torch.where(guide < 0, count, torch.searchsorted(columns, guide))
        guided = -(log_odds.gather(2, wanted[..., None])[..., 0] * (guide != UNKNOWN)).sum()
        log_odds, targets = log_odds.transpose(0, 1), torch.searchsorted(columns, classes)
        if log_odds.is_mps:  # It has no CTC loss.
            log_odds, targets = log_odds.cpu(), targets.cpu()
        frames = torch.full_like(lengths, len(log_odds))
        loss = functional.ctc_loss(log_odds, targets, frames, lengths, count, "sum", zero_infinity=True)
        return torch.lerp(loss.to(guided.device), guided, _GUIDED) / max(len(classes), 1)


class LineTrainer(Trainer):
    def capture(self, say: Callable[[str], None]) -> None:
        say("Lines are trained with plain steps: CTC reads their lengths on the host, which a graph cannot.")

    def _sent(self, batch: LineBatch) -> list[Tensor]:
        return [*map(self._send, batch[:-1]), batch.lengths]

    @torch.no_grad()
    def _inputs(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        assert isinstance(self._features, PictureSettings)
        return strip_maps(_varied(tensors[0], self._recipe.augment), self._features), *tensors[1:]


def _varied(strips: Tensor, strength: float) -> Tensor:
    """Each line slanted, and a little taller or shorter, higher or lower, and tilted."""
    count, height, width = strips.shape
    noise = strength * torch.randn(count, 2, 3, device=strips.device)
    noise[:, 0, ::2] = 0
    noise[:, 0, 1] *= 0.08 * height / width
    noise[:, 1, 0] *= 0.04
    noise[:, 1, 1:] *= 0.03
    matrices = torch.eye(2, 3, device=strips.device) + noise
    grid = functional.affine_grid(matrices, [count, 1, height, width], align_corners=False)
    return functional.grid_sample(strips[:, None].float(), grid, align_corners=False)[:, 0]
