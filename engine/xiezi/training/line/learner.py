"""A line model in training: the CTC loss, and a step."""

import torch
from torch import Tensor
from torch.nn import functional

from xiezi.features.settings import PictureSettings
from xiezi.lines.strips import strip_maps
from xiezi.networks.crnn import CRNN
from xiezi.training.learner import Learner
from xiezi.training.line.feed import LineLesson
from xiezi.training.stepper import Stepper

_CONTENDERS = 8  # classes in the softmax, for each character of the batch


class LineLearner(Learner):
    """The softmax takes in only the batch's own classes, and those that come nearest to being seen in it.

    The rows marked `settled` stay as they are: a short run sees most hanzi too seldom to improve on them.
    """

    network: CRNN
    settled: Tensor

    def settle(self, settled: Tensor) -> "LineLearner":
        self.register_buffer("settled", settled)
        return self

    def forward(self, maps: Tensor, classes: Tensor, lengths: Tensor, real: Tensor) -> Tensor:  # type: ignore[override]
        """The mean loss for a character."""
        network, rows = self.network, self.rows()
        embeddings = network.embed(maps)
        with torch.no_grad():
            nearness = (embeddings[:, ::2].flatten(0, 1) @ network.classifier(rows).T).amax(0)
            count = min(len(rows), _CONTENDERS * (len(classes) + 1))
            columns = nearness.index_fill(0, classes, torch.inf).topk(count).indices.sort().values
        chosen = torch.where(self.settled[columns, None], rows[columns].detach(), rows[columns])
        logits = network.logits(embeddings, network.classifier(chosen)).float()
        logits = torch.addcmul(
            logits, real[..., None].float(), functional.pad(self.handicap[columns], (0, 1))
        )
        log_odds, targets = logits.log_softmax(2).transpose(0, 1), torch.searchsorted(columns, classes)
        if log_odds.is_mps:  # It has no CTC loss.
            log_odds, targets = log_odds.cpu(), targets.cpu()
        frames = torch.full_like(lengths, len(log_odds))
        loss = functional.ctc_loss(log_odds, targets, frames, lengths, count, "sum", zero_infinity=True)
        return loss / max(len(classes), 1)


class LineStepper(Stepper):
    @torch.no_grad()
    def inputs(self, lesson: LineLesson) -> tuple[Tensor, ...]:  # type: ignore[override]
        assert isinstance(self._features, PictureSettings)
        strips, classes, real = (
            part.to(self._device) for part in (lesson.strips, lesson.classes, lesson.real)
        )
        return (
            strip_maps(_varied(strips, self._recipe.augment), self._features),
            classes,
            lesson.lengths,
            real,
        )


def _varied(strips: Tensor, strength: float) -> Tensor:
    """Each line slanted, and a little taller or shorter, higher or lower, and tilted."""
    count, height, width = strips.shape
    spreads = torch.tensor([[0, 0.08 * height / width, 0], [0.04, 0.03, 0.03]], device=strips.device)
    matrices = torch.eye(2, 3, device=strips.device) + strength * spreads * torch.randn(
        count, 2, 3, device=strips.device
    )
    grid = functional.affine_grid(matrices, [count, 1, height, width], align_corners=False)
    return functional.grid_sample(strips[:, None].float(), grid, align_corners=False)[:, 0]
