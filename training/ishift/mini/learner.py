"""A model with its optimisers, which learns from one batch at a time."""

from collections.abc import Callable

import torch
from torch import Tensor, distributed, nn

from ishift.mini.batches import Batch
from ishift.mini.losses import Outcome, score
from ishift.mini.model import Mini
from ishift.vision.loop import mixed_precision
from ishift.vision.muon import Muon

WEIGHT_DECAY = 0.03
WARM_UP_PASSES = 2
GROUP_ENDS = (9, 18, 25, 30)
"""In 32nds of a batch that is sorted by length. Long steps differ more, so their groups are smaller."""


class Learner:
    def __init__(self, model: Mini, rate: float, perception: bool = True) -> None:
        self.model, self.rate, self.perception = model, rate, perception
        matrices = [each for each in model.parameters() if each.ndim == 2 and min(each.shape) >= 128]
        others = [each for each in model.parameters() if all(each is not matrix for matrix in matrices)]
        self.optimisers = (
            Muon(matrices, rate, WEIGHT_DECAY),
            torch.optim.AdamW(others, rate, betas=(0.9, 0.98), weight_decay=0, fused=True),
        )
        self._replays: dict[int, Callable[[Batch], Outcome]] = {}

    def _seen(self, batch: Batch) -> Batch:
        return batch if self.perception else batch._replace(icons=torch.zeros_like(batch.icons))

    def _score(self, batch: Batch, latents: int) -> Outcome:
        on_gpu = batch.facts.is_cuda
        with torch.autocast("cuda", torch.bfloat16, cache_enabled=False) if on_gpu else mixed_precision():
            return score(self.model, self._seen(batch), latents)

    def _score_by_length(self, batch: Batch, latents: int) -> Outcome:
        """Padding would take most of a processor's time, so steps of about one length go through together."""
        order = batch.icon_tokens[:, 0].argsort()
        groups = order.tensor_split([len(order) * end // 32 for end in GROUP_ENDS])
        fields = zip(*(self._score(batch.trimmed(rows), latents) for rows in groups), strict=True)
        return Outcome(*(torch.cat(parts)[order.argsort()] for parts in fields))

    def _gradients(self) -> list[Tensor]:
        return [each.grad for each in self.model.parameters() if each.grad is not None]

    def _share_gradients(self) -> None:
        gradients = self._gradients()
        total = nn.utils.parameters_to_vector(gradients)
        distributed.all_reduce(total)
        nn.utils.vector_to_parameters(total / distributed.get_world_size(), gradients)

    def _backward(self, batch: Batch, latents: int) -> Outcome:
        self.model.zero_grad(set_to_none=False)
        outcome = self._score(batch, latents) if batch.facts.is_cuda else self._score_by_length(batch, latents)
        torch.autograd.backward(outcome.losses.mean())
        if distributed.is_initialized():
            self._share_gradients()
        nn.utils.clip_grad_norm_(self.model.parameters(), 1)
        return outcome._replace(losses=outcome.losses.detach())

    def _recorded(self, first: Batch, latents: int) -> Callable[[Batch], Outcome]:
        """A step is thousands of tiny kernels, which a CUDA graph launches several times as fast as Python."""
        inputs = Batch(*(each.clone() for each in first))
        stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(WARM_UP_PASSES):
                self._backward(inputs, latents)
        torch.cuda.current_stream().wait_stream(stream)
        with torch.cuda.graph(graph, stream=stream):
            outcome = self._backward(inputs, latents)

        def replay(batch: Batch) -> Outcome:
            for kept, given in zip(inputs, batch, strict=True):
                kept.copy_(given)
            graph.replay()
            return outcome

        return replay

    def learn(self, batch: Batch, latents: int, pace: float) -> Outcome:
        """`pace` is the share of the full learning rate. On a GPU, every batch must have the first one's shapes."""
        self.model.train()
        if batch.facts.is_cuda and latents not in self._replays:
            self._replays[latents] = self._recorded(batch, latents)
        outcome = self._replays[latents](batch) if batch.facts.is_cuda else self._backward(batch, latents)
        # One batch whose gradients overflow would spoil every weight.
        if not nn.utils.get_total_norm(self._gradients()).isfinite():
            return outcome._replace(losses=outcome.losses.nan_to_num(0, 0))
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = self.rate * pace
            with mixed_precision():
                optimiser.step()
        return outcome

    @torch.no_grad()
    def judge(self, batch: Batch, latents: int) -> Outcome:
        self.model.eval()
        return self._score(batch, latents)
