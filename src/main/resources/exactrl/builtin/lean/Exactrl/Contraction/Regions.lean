import Exactrl.Budget
import Exactrl.Contraction.Soundness

/-!
# The pieces of a bandit's mean-field map

A distribution sums to 1, so on it a constant is linear too. That makes Φ one matrix on each priority
region, and each side of the region one linear form.
-/

namespace Exactrl.Contraction
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat}

/-- 1 for the states that are served before `x`. -/
def ahead (ν : Fin n → K) (x z : Fin n) : K := if ν x < ν z then 1 else 0

/-- The budget that is left for `x` is a linear form. -/
theorem sum_reaches (ν : Fin n → K) (α : K) {m : Fin n → K} (hm : IsDist m) (x : Fin n) :
    ∑ z : Fin n, (α - ahead ν x z) * m z = α - higherPriorityMass ν m x := by
  rw [sum_linear α m (-1) (fun z => if ν x < ν z then m z else 0)
    (fun z => by unfold ahead; split <;> grind), hm.2, ← higherPriorityMass]
  grind

/-- So is the mass in `x` that the budget misses. -/
theorem sum_ends (ν : Fin n → K) (α : K) {m : Fin n → K} (hm : IsDist m) (x : Fin n) :
    ∑ z : Fin n, ((if z = x then 1 else 0) - (α - ahead ν x z)) * m z =
      higherPriorityMass ν m x + m x - α := by
  rw [sum_linear 1 (fun z => if z = x then m z else 0) (-1) (fun z => (α - ahead ν x z) * m z)
    (fun z => by split <;> grind), sum_single, sum_reaches ν α hm]
  grind

/-- On the region of `x` the states ahead move by `P1`, the others by `P0`, and the budget that is
left switches some of `x` from `P0` to `P1`. -/
theorem sum_piece (P0 P1 : Fin n → Fin n → K) {ν m : Fin n → K} {α : K} {x : Fin n}
    (hν : Function.Injective ν) (hm : IsDist m) (reaches : higherPriorityMass ν m x ≤ α)
    (ends : α ≤ higherPriorityMass ν m x + m x) (y : Fin n) :
    ∑ z : Fin n, ((if ν x < ν z then P1 z y else P0 z y) +
      (α - ahead ν x z) * (P1 x y - P0 x y)) * m z = meanFieldMap P0 P1 ν α m y := by
  rw [sum_linear 1 (fun z => (if ν x < ν z then P1 z y else P0 z y) * m z) (P1 x y - P0 x y)
      (fun z => (α - ahead ν x z) * m z) (fun z => by split <;> grind),
    sum_reaches ν α hm, ← sum_single x fun _ => α - higherPriorityMass ν m x]
  refine (sum_linear _ _ _ _ fun z => ?_).symm
  rw [activateFraction_of_region hν hm.1 reaches ends]
  clear hν hm reaches ends
  by_cases before : ν x < ν z <;> by_cases same : z = x <;>
    simp only [before, same, ↓reduceIte] <;> grind

/-- The integers of `pieces` are those three formulas, times its scale. -/
abbrev Pieces.AreThoseOf (pieces : Pieces) (P0 P1 : Fin n → Fin n → Rat) (ν : Fin n → Rat)
    (α : Rat) (x z : Fin n) : Prop :=
  item (0 : Int) z (item [] x pieces.reaches) = pieces.scale * (α - ahead ν x z) ∧
  item (0 : Int) z (item [] x pieces.ends) =
    pieces.scale * ((if z = x then 1 else 0) - (α - ahead ν x z)) ∧
  ∀ y : Fin n, item (0 : Int) z (item [] y (item [] x pieces.columns)) = pieces.scale *
    ((if ν x < ν z then P1 z y else P0 z y) + (α - ahead ν x z) * (P1 x y - P0 x y))

section
attribute [local instance] Semiring.natCast

theorem value_of_scaled {g : Form} {scale : Nat} {f : Fin n → Rat}
    (scaled : ∀ z : Fin n, item (0 : Int) z g = scale * f z) (m : Fin n → K) :
    value g m = (scale : K) * ∑ z : Fin n, ofRat (f z) * m z := by
  rw [← sum_mul_left]
  refine sum_congr fun z => ?_
  rw [ofRat_int, ofRat_nat, ← Semiring.mul_assoc, ofRat_mul]
  exact congrArg (ofRat · * m z) (scaled z)

theorem describes_bandit {pieces : Pieces} {P0 P1 : Fin n → Fin n → Rat} {ν : Fin n → Rat}
    {α L ρ : Rat} (h0 : IsTransitionMatrix (ofMatrix P0 : _ → _ → K))
    (h1 : IsTransitionMatrix (ofMatrix P1 : _ → _ → K))
    (hν : Function.Injective (ofVector ν : _ → K)) (constants : 0 < pieces.scale ∧ 1 ≤ L ∧ 0 ≤ ρ)
    (formulas : ∀ x z, pieces.AreThoseOf P0 P1 ν α x z) :
    Describes pieces (meanFieldMap (ofMatrix P0) (ofMatrix P1) (ofVector ν) (ofRat α : K)) L ρ := by
  refine ⟨constants.1, constants.2.1, constants.2.2, fun _ => meanFieldMap_isDist h0 h1,
    fun x m hm reaches ends y => ?_⟩
  have unscale {a : K} (h : 0 ≤ (pieces.scale : K) * a) : 0 ≤ a :=
    (Field.IsOrdered.mul_le_mul_iff_of_pos_left (OrderedRing.pos_natCast_of_pos _ constants.1)).1
      (by rwa [Semiring.mul_zero])
  have ofRat_ahead (z) : (ofRat (ahead ν x z) : K) = ahead (ofVector ν) x z := by
    simp only [ahead, ofRat_lt, ofRat_zero (K := K), ofRat_one (K := K), ofRat_ite]
    congr
  rw [value_of_scaled fun z => (formulas x z).1] at reaches
  rw [value_of_scaled fun z => (formulas x z).2.1] at ends
  rw [value_of_scaled fun z => (formulas x z).2.2 y]
  replace reaches := unscale reaches
  replace ends := unscale ends
  simp only [← ofRat_sub, ← ofRat_add, ← ofRat_mul, ← ofRat_ite, ← ofRat_one, ← ofRat_zero,
    ofRat_ahead, sum_reaches _ _ hm, sum_ends _ _ hm] at reaches ends ⊢
  rw [← sum_piece _ _ (x := x) hν hm (OrderedAdd.sub_nonneg_iff.1 reaches)
    (OrderedAdd.sub_nonneg_iff.1 ends)]
  simp only [ofRat_lt]

end
end Exactrl.Contraction
