from tests.chaos.plan import episodes_for


def test_a_seed_gives_the_same_faults_again_and_another_seed_others() -> None:
    assert episodes_for(1, 100) == episodes_for(1, 100) != episodes_for(2, 100)


def test_a_hundred_faults_hold_every_kind_twice() -> None:
    kinds = [fault.kind for episode in episodes_for(1, 100) for fault in episode]

    assert (len(kinds), len(set(kinds)), min(map(kinds.count, kinds))) == (100, 44, 2)


def test_faults_overlap_but_never_on_one_process() -> None:
    episodes = episodes_for(1, 1000)
    victims = [[victim for fault in episode for victim in fault.victims] for episode in episodes]

    assert max(map(len, episodes)) > 2
    assert all(len(each) == len(set(each)) for each in victims)
