"""A line model in training: its loss, and a step."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from xiezi.features.gradients import strip_maps
from xiezi.features.maps import maps_of
from xiezi.features.settings import PictureSettings
from xiezi.training.learning.loss import SharedRows
from xiezi.training.learning.trainer import Trainer
from xiezi.training.line.batches import UNKNOWN, LineBatch
from xiezi.training.line.ctc import ctc_losses
from xiezi.training.networks.crnn import CRNN
from xiezi.training.networks.model import Model

_FRAMES_EACH = 5  # for a usual character
_CONTENDERS = 8  # classes in the softmax, for each character of the batch
_GUIDED = 0.5  # of the loss
_TAUGHT = 5.0  # nats for an embedding at right angles to the teacher's
_SAVED = "teacher."


class LineLoss(SharedRows):
    """The softmax takes in only the batch's own classes, and those that come nearest to being seen in it.

    The rows marked `settled` stay as they are: a short run sees most hanzi too seldom to improve on them.
    """

    network: CRNN
    settled: Tensor

    def settle(self, settled: Tensor) -> "LineLoss":
        self.register_buffer("settled", settled)
        return self

    def forward(
        self,
        maps: Tensor,
        classes: Tensor,
        guide: Tensor,
        real: Tensor,
        middles: Tensor,
        taught: Tensor | None,
    ) -> Tensor:
        """The mean loss for a character. Where it is known, the guide spares CTC the search for places.

        The frames at `middles` should have the embeddings that are `taught`.
        """
        network, rows = self.network, self.rows()
        embeddings, presence = network.frames(maps)
        with torch.no_grad():
            telling = presence.flatten().topk(presence.numel() // _FRAMES_EACH).indices
            nearness = (embeddings.flatten(0, 1)[telling] @ network.classifier(rows).T).amax(0)
            count = min(len(rows), _CONTENDERS * len(telling))
            own = nearness.index_fill(0, classes.flatten().clamp_min(0), torch.inf)
            columns = own.topk(count).indices.sort().values
        chosen = torch.where(self.settled[columns, None], rows[columns].detach(), rows[columns])
        logits = functional.linear(embeddings, network.classifier(chosen)).float()
        logits = torch.addcmul(logits, real[..., None].float(), self.handicap[columns])
        present, blank = (functional.logsigmoid(sign * presence.float())[..., None] for sign in (1, -1))
        log_odds = torch.cat([logits.log_softmax(2) + present, blank], 2)
        wanted = torch.where(guide < 0, count, torch.searchsorted(columns, guide))
        guided = -(log_odds.gather(2, wanted[..., None])[..., 0] * (guide != UNKNOWN)).sum()
        targets = torch.where(classes < 0, -1, torch.searchsorted(columns, classes))
        loss = torch.lerp(ctc_losses(log_odds, targets).sum(), guided, _GUIDED)
        if taught is not None:
            likeness = functional.cosine_similarity(embeddings.flatten(0, 1)[middles].float(), taught)
            loss = loss + _TAUGHT * ((1 - likeness) * (middles >= 0)).sum()
        return loss / (classes >= 0).sum().clamp_min(1)


class LineTrainer(Trainer):
    """An image model can be its `teacher`, whose embedding of each hanzi alone says more than the label.

    The first `labelled` lines of a batch are real ones, which the camera leaves as they are.
    """

    def __init__(self, *arguments: Any, teacher: Model | None, labelled: int, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._teacher, self._labelled = teacher, labelled
        if teacher:
            teacher.network.eval().to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def state(self) -> dict[str, Tensor]:
        """The teacher is saved too, since an upgrade may replace the model that the run started from."""
        own = self._teacher.network.body.state_dict(prefix=_SAVED) if self._teacher else {}
        return super().state() | own

    def restore(self, tensors: dict[str, Tensor]) -> None:
        own = {name.removeprefix(_SAVED): one for name, one in tensors.items() if name.startswith(_SAVED)}
        super().restore({name: one for name, one in tensors.items() if not name.startswith(_SAVED)})
        if own and self._teacher:
            self._teacher.network.body.load_state_dict(own)
        else:
            self._teacher = None

    def _sent(self, batch: LineBatch) -> list[Tensor]:
        return [*map(self._send, batch)]

    @torch.no_grad()
    def _inputs(self, *tensors: Tensor) -> tuple[Any, ...]:
        assert isinstance(self._features, PictureSettings)
        strips, *known, tiles = tensors
        strips, taught = _varied(strips, self._recipe.augment) / 255, None
        if self._camera:
            self._camera.strips(strips[self._labelled :])
        if self._teacher and len(tiles):
            network = self._teacher.network
            taught = network.embed(maps_of(tiles, self._teacher.card.features, network.pool))
        return strip_maps(strips, self._features), *known, taught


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
