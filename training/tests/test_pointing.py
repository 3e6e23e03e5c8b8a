import random

from ishift.mini.pointing import heat_of, point_of


def test_the_taught_heat_points_inside_a_box_of_a_fingertip_or_more():
    choose = random.Random(0).uniform
    for _ in range(200):
        width, height = choose(0.06, 0.9), choose(0.025, 0.2)
        left, top = choose(0, 1 - width), choose(0, 1 - height)
        x, y = point_of(heat_of([[left, top, left + width, top + height]], 64, 32).log())
        assert left < x < left + width
        assert top < y < top + height


def test_two_right_answers_are_not_averaged():
    x, y = point_of(heat_of([[0.1, 0.1, 0.2, 0.15], [0.8, 0.8, 0.9, 0.85]], 64, 32).log())
    assert (0.1 < x < 0.2 and 0.1 < y < 0.15) or (0.8 < x < 0.9 and 0.8 < y < 0.85)
