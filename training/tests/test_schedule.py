from types import SimpleNamespace

from ishift.schedule import batch_at, thinking_at
from ishift.training_module import Batch, Thinking


def test_written_thoughts_give_way_to_latent_ones():
    options = SimpleNamespace(phase="think", steps=100, latents_from=0.2)
    stages = [thinking_at(options, step, 8) for step in range(100)]
    assert stages[19] == Thinking(0, 1.0)
    assert stages[29] == Thinking(4, 0.5)
    assert set(stages[39:]) == {Thinking(8, 0.0)}
    assert stages[29].written([1, 2, 3, 4]) == [3, 4]


def test_alignment_does_not_think_and_fine_tuning_writes_nothing():
    assert thinking_at(SimpleNamespace(phase="align"), 5, 8) == Thinking(0)
    assert thinking_at(SimpleNamespace(phase="finetune"), 5, 8).written([1, 2]) == []


def test_each_epoch_visits_every_screen_once_in_a_new_order():
    screens = [Batch({}, {}, [{"screen": number}]) for number in range(20)]
    options = SimpleNamespace(seed=1, goals=4)
    visits = [batch_at(options, screens, visit).steps[0]["screen"] for visit in range(40)]
    assert sorted(visits[:20]) == sorted(visits[20:]) == list(range(20))
    assert visits[:20] != visits[20:]
