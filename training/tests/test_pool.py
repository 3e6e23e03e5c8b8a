import torch

from ishift.mini.batches import Batch
from ishift.mini.pool import Pool


def numbered(first, count):
    return Batch(*[torch.arange(first, first + count)] * len(Batch._fields))


def test_fresh_steps_come_first_and_those_that_went_wrong_come_again():
    torch.manual_seed(0)
    pool, again = Pool(), []
    for first in range(0, 2000, 20):
        steps = pool.mixed(numbered(first, 20), 24).verbs
        assert steps[:20].tolist() == list(range(first, first + 20))
        pool.weigh((steps % 10 == 0).float())
        again += steps[20:].tolist()
    assert sum(step % 10 == 0 for step in again) > 0.4 * len(again)
    assert max(again.count(step) for step in again) < 10
