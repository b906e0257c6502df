import torch
from torch import nn

from askwright_training.loop import Run, Schedule


class Lopsided:
    """A linear map to learn from inputs that lie mostly along a few slanting directions, as BERT's activations do."""

    def __init__(self):
        torch.manual_seed(0)
        self.spread = torch.logspace(0, -2, 16)[:, None] * torch.linalg.qr(torch.randn(16, 16)).Q
        self.wanted = 0.3 * torch.randn(8, 16)

    def losses(self, model, step, random):
        x = torch.randn(32, 16) @ self.spread
        yield (model(x) - x @ self.wanted.T).square().mean()


def run_of(folder, soap):
    task = Lopsided()
    return Run(nn.Linear(16, 8), [task], Schedule(200, 0.02, 5, 100, head_scale=1, decay=0, soap=soap), folder)


def error(run):
    list(run.updates())
    return (run.model.weight - run.tasks[0].wanted).norm()


def test_it_learns_faint_directions_sooner_than_adam(tmp_path):
    assert error(run_of(tmp_path, soap=True)) < error(run_of(tmp_path, soap=False)) * 2 / 3


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    unbroken, stopped = run_of(tmp_path, soap=True), run_of(tmp_path, soap=True)
    for _ in range(60):
        stopped.update()
    stopped.save()
    assert error(run_of(tmp_path, soap=True)) == error(unbroken)
