import Exactrl.Sums

/-!
# Three claims, for every number of states

* `meanFieldMap_isDist`: Φ keeps distributions.
* `regions_partition`: for `0 ≤ α < 1`, a distribution lies in exactly one priority region.
* `budget_spent`: for `0 ≤ α ≤ 1`, exactly `α` of a distribution is activated.
-/

namespace Exactrl
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat} {ν m : Fin n → K} {α : K} {x y : Fin n}

/-- Φ takes distributions to distributions, for any budget, and even under ties. -/
theorem meanFieldMap_isDist {P0 P1 : Fin n → Fin n → K} (h0 : IsTransitionMatrix P0)
    (h1 : IsTransitionMatrix P1) (hm : IsDist m) : IsDist (meanFieldMap P0 P1 ν α m) := by
  refine ⟨fun y => sum_nonneg fun x => ?_, ?_⟩
  · have ⟨active, passive⟩ :
        0 ≤ activateFraction ν α m x ∧ 0 ≤ m x - activateFraction ν α m x := by
      grind [hm.1 x, activateFraction, min, max]
    have := OrderedRing.mul_nonneg active ((h1 x).1 y)
    have := OrderedRing.mul_nonneg passive ((h0 x).1 y)
    grind
  · unfold meanFieldMap
    rw [sum_comm, ← hm.2]
    refine sum_congr fun x => ?_
    rw [sum_add, sum_mul_left, sum_mul_left, (h0 x).2, (h1 x).2]
    grind

theorem higherPriorityMass_nonneg (hm : ∀ z, 0 ≤ m z) : 0 ≤ higherPriorityMass ν m x :=
  sum_nonneg (by grind)

/-- The mass up to and including `x`, as one sum. -/
theorem massThrough_eq :
    higherPriorityMass ν m x + m x = ∑ z : Fin n, if ν x < ν z ∨ z = x then m z else 0 := by
  rw [higherPriorityMass, ← sum_single x m, ← sum_add]
  exact sum_congr (by grind)

theorem massThrough_le (hm : ∀ z, 0 ≤ m z) (before : ν x < ν y) :
    higherPriorityMass ν m y + m y ≤ higherPriorityMass ν m x := by
  rw [massThrough_eq]
  exact sum_le_sum (by grind)

/-- On the closed region of `x`, the states ahead are active, and `x` gets what is left. -/
theorem activateFraction_of_region (hν : Function.Injective ν) (hm : ∀ z, 0 ≤ m z)
    (reaches : higherPriorityMass ν m x ≤ α) (ends : α ≤ higherPriorityMass ν m x + m x)
    (y : Fin n) : activateFraction ν α m y =
      (if ν x < ν y then m y else 0) + (if y = x then α - higherPriorityMass ν m x else 0) := by
  have := massThrough_le (ν := ν) (x := x) (y := y) hm
  have := massThrough_le (ν := ν) (x := y) (y := x) hm
  have := @hν x y
  have := hm y
  clear hν hm
  grind (splits := 30) [activateFraction, min, max]

/-- The budget runs out in the last state that it reaches. -/
theorem exists_region (hν : Function.Injective ν) (hm : IsDist m) (h0 : 0 ≤ α) (h1 : α < 1) :
    ∃ x, IsPriorityRegion ν α m x := by
  have inhabited : ∃ _ : Fin n, True := by
    cases n with
    | zero => have : (0 : K) = 1 := hm.2; grind
    | succ n => exact ⟨0, trivial⟩
  obtain ⟨top, -, highest⟩ := exists_least (-ν ·) inhabited
  have none_ahead : higherPriorityMass ν m top = 0 := sum_eq_zero fun z _ => by grind [highest z]
  obtain ⟨x, reaches, last⟩ :=
    exists_least ν (p := (higherPriorityMass ν m · ≤ α)) ⟨top, by rwa [none_ahead]⟩
  refine ⟨x, reaches, ?_⟩
  clear highest none_ahead
  rw [massThrough_eq]
  by_cases lower : ∃ y, ν y < ν x
  · obtain ⟨next, below, nearest⟩ := exists_least (-ν ·) lower
    have unreached : α < higherPriorityMass ν m next := by grind [last next]
    refine Std.lt_of_lt_of_le unreached (sum_le_sum fun z => ?_)
    have := nearest z
    have := @hν z x
    clear nearest last hν
    grind
  · rwa [sum_congr (g := m) fun z => by have := @hν z x; clear last hν; grind, hm.2]

/-- The priority regions partition the simplex. -/
theorem regions_partition (hν : Function.Injective ν) (hm : IsDist m) (h0 : 0 ≤ α) (h1 : α < 1) :
    ∃ x, IsPriorityRegion ν α m x ∧ ∀ y, IsPriorityRegion ν α m y → y = x := by
  obtain ⟨x, inX⟩ := exists_region hν hm h0 h1
  refine ⟨x, inX, fun y inY => hν ?_⟩
  have := massThrough_le (ν := ν) (x := x) (y := y) hm.1
  have := massThrough_le (ν := ν) (x := y) (y := x) hm.1
  grind [IsPriorityRegion]

theorem activateFraction_zero (hm : IsDist m) : activateFraction ν 0 m x = 0 := by
  have := higherPriorityMass_nonneg (ν := ν) (x := x) hm.1
  grind [hm.1 x, activateFraction, min, max]

theorem activateFraction_one (hm : IsDist m) : activateFraction ν 1 m x = m x := by
  have : higherPriorityMass ν m x + m x ≤ 1 := by
    rw [massThrough_eq, ← hm.2]
    exact sum_le_sum fun z => by grind [hm.1 z]
  grind [hm.1 x, activateFraction, min, max]

/-- The budget is spent exactly. -/
theorem budget_spent (hν : Function.Injective ν) (hm : IsDist m) (h0 : 0 ≤ α) (h1 : α ≤ 1) :
    ∑ x : Fin n, activateFraction ν α m x = α := by
  by_cases full : α = 1
  · rw [full, sum_congr fun _ => activateFraction_one hm, hm.2]
  · obtain ⟨x, reaches, ends⟩ := exists_region hν hm h0 (by grind)
    rw [sum_congr (activateFraction_of_region hν hm.1 reaches (le_of_lt ends)), sum_add,
      sum_single, ← higherPriorityMass]
    grind

end Exactrl
