"""The commands, against the real launcher. Expected values are worked out by hand."""

import math
import sys
from fractions import Fraction

import numpy as np
import pytest

import exactrl

# Actions move nothing, so each Whittle index is R1 - R0, and half of the arms are in each state.
MIXING = np.full((2, 2), 0.5)
BANDIT = {"P0": MIXING, "P1": MIXING, "R0": np.zeros(2), "R1": np.array([0.1, 0.7])}


def test_numpy_in_and_fractions_out():
    result = exactrl.analyze(**BANDIT, alpha=0.4)
    assert result["whittle"] == [Fraction(1, 10), Fraction(7, 10)]
    assert result["lpBound"] == Fraction(28, 100)
    assert result.status == 0


def test_floats_on_request():
    assert exactrl.analyze(BANDIT, only="indices", floats=True)["whittle"] == [0.1, 0.7]
    assert exactrl.evaluate("l1Norm", vector=[10**400], floats=True) == math.inf


def test_digits_keep_more_than_a_float_holds():
    thirds = {**BANDIT, "R1": [Fraction(1, 3), 1]}
    index = exactrl.analyze(thirds, only="indices", digits=30)["whittle"][0]
    assert abs(index - Fraction(1, 3)) <= Fraction(1, 10**30)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, np.longdouble])
def test_a_float_means_what_numpy_prints(dtype):
    vector = np.array(["0.1", "-0.2"]).astype(dtype)
    assert exactrl.evaluate("l1Norm", vector=vector) == Fraction(3, 10)
    assert exactrl.evaluate("l1Norm", vector=list(vector)) == Fraction(3, 10)


def test_names_stay_strings():
    rows = [[10, "go", 20, 1, 1], [20, "go", 10, 1, 0]]
    result = exactrl.analyze(transitions=rows, name="1/2")
    assert (result["name"], result["stateNames"]) == ("1/2", ["10", "20"])
    assert result["gain"] == [Fraction(1, 2)] * 2


def test_fractions_past_the_limit_on_digits():
    limit = sys.get_int_max_str_digits()
    long = Fraction(7**9000, 3**15000)
    assert exactrl.evaluate("l1Norm", vector=[-long, 10**5000]) == long + 10**5000
    assert sys.get_int_max_str_digits() == limit


def test_a_field_without_a_value_is_none():
    result = exactrl.analyze(P0=MIXING, P1=MIXING, priority=[2, 1], alpha=0.4)
    assert [result[field] for field in ("whittle", "lpBound", "finite")] == [None] * 3
    assert result.keys() == exactrl.analyze(BANDIT, alpha=0.4, arms=[5]).keys()


def test_errors_are_exceptions_and_the_next_call_works():
    with pytest.raises(exactrl.InputError, match=r"P0\[1\]"):
        exactrl.analyze(BANDIT, P0=[[1, 0], [math.nan, 1]], alpha=0.4)
    with pytest.raises(ValueError, match="break-ties"):
        exactrl.analyze(BANDIT, alpha=0.4, break_tie=True)
    with pytest.raises(TypeError, match="not set"):
        exactrl.evaluate("l1Norm", vector={1, 2})
    assert exactrl.evaluate("l1Norm", vector=[-1]) == 1


def test_a_finding_is_a_result():
    case = {"id": "wrong", "definition": "l1Norm", "args": {"vector": [-1]}, "value": 2}
    result = exactrl.check({"kind": "vectors", "cases": [case]})
    assert (result.status, result["failed"]) == (1, 1)


def test_learn_with_one_action_has_no_regret():
    assert exactrl.learn(P=[[[1]]], rewards=[[1]], steps=10)["exactRegret"] == [0]


def test_own_definitions(tmp_path):
    file = tmp_path / "twice.yaml"
    file.write_text(
        "kind: definitions\n"
        "definitions: [{name: twice, args: {x: scalar}, requires: [0 <= x <= 1], value: x + x}]"
    )
    with exactrl.Client(define=[file]) as client:
        assert client.evaluate("twice", x=0.1) == Fraction(1, 5)
        assert client.bound("twice")["bounds"][0]["verdict"] == "bounded"


def test_a_gymnasium_table_as_it_is():
    # Two thirds of the time the episode goes on, so v = 1 + v/3 at a discount of 1/2.
    third = 0.33333333333333337
    goes_on = (third, np.int64(0), np.int64(1), np.False_)
    table = {np.int64(0): {0: [goes_on, goes_on, (third, 0, 1, np.True_)]}}
    assert exactrl.analyze(P=table, discount=0.5)["value"] == [Fraction(3, 2)]
    assert exactrl.analyze(table, episodes="restart", start=np.ones(1))["gain"] == [1]
    with pytest.raises(exactrl.InputError, match="where an episode starts"):
        exactrl.analyze(table, episodes="restart")


def test_an_array_with_as_many_actions_as_states_needs_its_axes():
    # Action 0 leads to state 0, and action 1 to state 1, which alone pays.
    by_action = np.array([[[1, 0], [1, 0]], [[0, 1], [0, 1]]])
    rewards = [[0, 0], [1, 1]]
    for array in (by_action, list(by_action)):
        with pytest.raises(exactrl.InputError, match="axes"):
            exactrl.analyze(P=array, rewards=rewards)
    order = {"axes": ["action", "state", "next"], "rewardAxes": ["state", "action"]}
    assert exactrl.analyze(P=by_action, rewards=rewards, **order)["gain"] == [1, 1]


def test_a_labelled_series_is_not_read_by_position():
    class Series:
        def __init__(self, index):
            self.index = index

        def tolist(self):
            return [1, -2]

        to_numpy = tolist

    assert exactrl.evaluate("l1Norm", vector=Series([0, 1])) == 3
    with pytest.raises(TypeError, match="labels"):
        exactrl.evaluate("l1Norm", vector=Series([1, 0]))
