import Exactrl.Contraction.Forms
import Exactrl.Distance
import Exactrl.Rationals

/-! # The value of an integer form at a mass -/

namespace Exactrl.Contraction
open Lean.Grind Std
attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [OrderedField K] {n : Nat}

/-- The form `g` at the mass `m`. -/
noncomputable def value (g : Form) (m : Fin n → K) : K := ∑ x : Fin n, (item 0 x g : Int) * m x

theorem value_of_zero {g : Form} (zero : ∀ x : Fin n, item 0 x g = 0) (m : Fin n → K) :
    value g m = 0 :=
  sum_eq_zero fun x _ => by rw [zero, Ring.intCast_zero, Semiring.zero_mul]

theorem value_nil (m : Fin n → K) : value [] m = 0 := value_of_zero (by simp [item_eq]) m

theorem value_scaleAdd (c a b) (m : Fin n → K) :
    value (scaleAdd c a b) m = (c : K) * value a m + value b m := by
  rw [← Semiring.one_mul (value b m)]
  refine sum_linear _ _ _ _ fun x => ?_
  rw [item_scaleAdd, Ring.intCast_add, Ring.intCast_mul]
  grind

/-- To combine forms is to substitute them into another. -/
theorem value_combine (k g forms) (m : Fin n → K) :
    value (combine k g forms) m = value g fun y : Fin k => value (item [] y forms) m := by
  induction k generalizing g forms with
  | zero => exact value_nil m
  | succ k ih =>
    rw [combine_succ, value_scaleAdd, ih]
    exact (sum_succ fun y : Fin (k + 1) => (item 0 y g : Int) * value (item [] y forms) m).symm

theorem value_scale (g) (s : K) (m : Fin n → K) : value g (fun y => s * m y) = s * value g m := by
  rw [value, value, ← sum_mul_left]
  exact sum_congr (by grind)

theorem value_nonneg {g : Form} (h : g.all (0 ≤ ·)) {m : Fin n → K} (hm : IsDist m) :
    0 ≤ value g m :=
  sum_nonneg fun x => OrderedRing.mul_nonneg
    (OrderedRing.nonneg_intCast_of_nonneg _ (of_decide_eq_true (item_of_all h rfl x))) (hm.1 x)

theorem value_nonpos {g : Form} (h : g.all (· ≤ 0)) {m : Fin n → K} (hm : IsDist m) :
    value g m ≤ 0 :=
  sum_nonpos fun x => OrderedRing.mul_nonpos_of_nonpos_of_nonneg
    (OrderedRing.nonpos_intCast_of_nonpos _ (of_decide_eq_true (item_of_all h rfl x))) (hm.1 x)

/-- The matrix with these columns. -/
noncomputable def ofColumns (columns : List Form) (x : Nat) (y : Fin n) : K :=
  (item 0 x (item [] y columns) : Int)

theorem dist_le_rowGap (x z columns) :
    dist (ofColumns columns x : Fin n → K) (ofColumns columns z) ≤ (rowGap x z columns : K) := by
  have abs_int (a : Int) : abs (a : K) = (a.natAbs : K) := by
    have : abs (a : Rat) = (a.natAbs : Int) := by
      simp only [abs, Rat.intCast_neg_iff, ← Rat.intCast_neg]
      split <;> congr 1 <;> omega
    rw [ofRat_int, ofRat_abs, ofRat_nat]
    exact congrArg ofRat this
  induction n generalizing columns with
  | zero => exact OrderedRing.natCast_nonneg
  | succ n ih =>
    rw [dist, l1Norm, sum_succ, rowGap_eq, Semiring.natCast_add, ← abs_int, Ring.intCast_sub]
    exact (OrderedAdd.add_le_right_iff _).1 (ih (tail columns))

/-- Where `scale * F` is an integer matrix, the spread of that matrix bounds the stretch of `F`. -/
theorem lipschitz_of_spread {D : (Fin n → K) → Prop} {F : (Fin n → K) → Fin n → K} {c scale : K}
    {columns : List Form} (positive : 0 < scale) (simplex : ∀ m, D m → IsDist m)
    (isMatrix : ∀ m, D m → ∀ y : Fin n, value (item [] y columns) m = scale * F m y)
    (narrow : (spread n columns : K) ≤ 2 * (c * scale)) : Lipschitz D F c := by
  intro u v hu hv
  have ordered {x z : Fin n} (h : z < x) :
      dist (ofColumns columns x : Fin n → K) (ofColumns columns z) ≤ 2 * (c * scale) :=
    le_trans (dist_le_rowGap x z columns) (le_trans
      (OrderedRing.natCast_le_natCast_of_le _ _ (rowGap_le_spread columns h x.isLt)) narrow)
  have rows (x z : Fin n) :
      dist (ofColumns columns x : Fin n → K) (ofColumns columns z) ≤ 2 * (c * scale) := by
    obtain h | h | h := Nat.lt_trichotomy z x
    · exact ordered h
    · rw [h, dist_self]; exact le_trans OrderedRing.natCast_nonneg narrow
    · rw [dist_comm]; exact ordered h
  have image {m} (hm : D m) (y) : vecMul m (fun x => ofColumns columns x) y = scale * F m y :=
    (sum_congr fun _ => CommSemiring.mul_comm ..).trans (isMatrix m hm y)
  have scaled : dist (vecMul u fun x => ofColumns columns x) (vecMul v fun x => ofColumns columns x)
      = scale * dist (F u) (F v) := by
    simp only [dist, l1Norm, image hu, image hv, ← sum_mul_left]
    refine sum_congr fun y => ?_
    rw [show scale * F u y - scale * F v y = scale * (F u y - F v y) by grind, abs_mul,
      abs_of_nonneg (le_of_lt positive)]
  have bound := lipschitz_vecMul rows u v (simplex u hu) (simplex v hv)
  rw [scaled, CommSemiring.mul_comm c, Semiring.mul_assoc] at bound
  exact (Field.IsOrdered.mul_le_mul_iff_of_pos_left positive).1 bound

end Exactrl.Contraction
