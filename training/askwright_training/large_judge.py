"""RoBERTa-large as a judge. Too large to ship, it learns from the ratings and then rates far more questions."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import torch
from torch import Tensor, nn

from . import ratings
from .batches import Batches
from .ratings import Group
from .tokens import HL, RATINGS, spelled
from .views import pad

NAME = "FacebookAI/roberta-large"


class LargeJudge(nn.Module):
    """Any encoder from the hub or a folder, which reads the window and the question together."""

    def __init__(self, name: str) -> None:
        from transformers import AutoModel, AutoTokenizer  # slow to import, and only `rebuild` needs it

        super().__init__()
        self.encoder = AutoModel.from_pretrained(name, dtype=torch.float32)
        self.head = nn.Linear(self.encoder.config.hidden_size, len(RATINGS))
        self.tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
        self.tokenizer.no_padding()

    def window_text(self, ids: list[int]) -> str:
        start, end = (i for i, token in enumerate(ids) if token == HL)
        return f"{spelled(ids[1:start])} [[ {spelled(ids[start + 1 : end])} ]] {spelled(ids[end + 1 : -1])}"

    def forward(self, groups: list[Group]) -> Tensor:
        texts = [[self.window_text(g.window.ids), *(f" {spelled(q)}" for q in g.questions)] for g in groups]
        encoded = iter(self.tokenizer.encode_batch_fast([text for group in texts for text in group]))
        pairs = []
        for group in groups:
            window = next(encoded).ids
            pairs += [(next(encoded).ids, window[1:]) for _ in group.questions]
        device, padding = self.head.weight.device, self.encoder.config.pad_token_id
        ids = pad([question + window for question, window in pairs], device, padding)
        asked = torch.arange(ids.shape[1], device=device) < pad([[len(question)] for question, _ in pairs], device)
        x = self.encoder(ids, attention_mask=ids != padding).last_hidden_state
        logits: Tensor = self.head((x * asked[..., None]).sum(1) / asked.sum(1, keepdim=True))
        return logits.float()

    @torch.no_grad()
    def logits(self, groups: list[Group], size: int = 96) -> Tensor:
        """Sort the groups by shape first, so that little is padding."""
        device = self.head.weight.device.type
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            return torch.cat([self(groups[at : at + size]) for at in range(0, len(groups), size)])

    def rate(self, groups: list[Group]) -> None:
        groups = sorted(groups, key=Group.shape)
        rated = iter(self.logits(groups).softmax(1).tolist())
        for group in groups:
            group.ratings = [next(rated) for _ in group.questions]


class Rating:
    def __init__(self, groups: list[Group], size: int, seed: int, faults: float = 0.5) -> None:
        self.batches, self.faults = Batches(lambda _: groups, Group.shape, size, f"rating {seed}"), faults

    def losses(self, model: LargeJudge, step: int, random: Random) -> Iterator[Tensor]:
        yield ratings.loss(model(self.batches[step]), self.batches[step], self.faults)
