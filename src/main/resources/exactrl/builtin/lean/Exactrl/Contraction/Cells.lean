import Exactrl.Contraction.Values

/-!
# Cutting the simplex into cells

A map that is Lipschitz on both sides of a plane is Lipschitz on a convex set, since a segment
crosses the plane in one point. A side without volume needs no proof. Volume is defined here by
linear forms, so the argument needs neither measure nor topology, and holds in any ordered field.
-/

namespace Exactrl.Contraction
open Lean.Grind Std
attribute [local instance] Ring.intCast

variable {K : Type} [OrderedField K] {n : Nat}

/-- The point at the share `t` of the way from `u` to `v`. -/
def between (t : K) (u v : Fin n → K) : Fin n → K := fun x => (1 - t) * u x + t * v x

/-- A convex set of distributions that has volume. -/
structure IsCell (D : (Fin n → K) → Prop) : Prop where
  /-- It lies in the simplex. -/
  isDist : ∀ m, D m → IsDist m
  /-- It holds the segment between any two of its points. -/
  convex : ∀ {u v t}, D u → D v → 0 ≤ t → t ≤ 1 → D (between t u v)
  /-- Only the zero form vanishes on all of it. -/
  volume : ∀ g : Form, (∀ m, D m → value g m = 0) → ∀ x : Fin n, item 0 x g = 0

/-- The part of `D` where `g` is not negative. -/
def cut (D : (Fin n → K) → Prop) (g : Form) (m : Fin n → K) : Prop := D m ∧ 0 ≤ value g m

variable {D : (Fin n → K) → Prop} {F : (Fin n → K) → Fin n → K} {c t : K} {g opposite : Form}

theorem value_between (u v : Fin n → K) :
    value g (between t u v) = (1 - t) * value g u + t * value g v :=
  sum_linear _ _ _ _ (by grind [between])

theorem between_nonneg {a b : K} (h0 : 0 ≤ t) (h1 : t ≤ 1) (ha : 0 ≤ a) (hb : 0 ≤ b) :
    0 ≤ (1 - t) * a + t * b := by
  have := OrderedRing.mul_nonneg h0 hb
  have := OrderedRing.mul_nonneg (a := 1 - t) (by grind) ha
  grind

theorem dist_between (h0 : 0 ≤ t) (h1 : t ≤ 1) (u v : Fin n → K) :
    dist u (between t u v) + dist (between t u v) v = dist u v := by
  simp only [dist, l1Norm, ← sum_add]
  refine sum_congr fun x => ?_
  rw [show u x - between t u v x = t * (u x - v x) by grind [between],
    show between t u v x - v x = (1 - t) * (u x - v x) by grind [between],
    abs_mul, abs_mul, abs_of_nonneg h0, abs_of_nonneg (a := 1 - t) (by grind)]
  grind

/-- A segment from one side of a plane to the other crosses it. -/
theorem exists_crossing {u v : Fin n → K} (hu : 0 < value g u) (hv : value g v < 0) :
    ∃ t : K, 0 < t ∧ t ≤ 1 ∧ value g (between t u v) = 0 := by
  simp only [value_between]
  generalize value g u = a, value g v = b at *
  have positive : 0 < (a - b)⁻¹ := Field.IsOrdered.inv_pos_iff.2 (by grind)
  have inverse := Field.mul_inv_cancel (a := a - b) (by grind)
  generalize (a - b)⁻¹ = r at *
  have := OrderedRing.mul_neg_of_neg_of_pos hv positive
  exact ⟨a * r, OrderedRing.mul_pos hu positive, by grind, by grind⟩

theorem isCell_simplex : IsCell (IsDist : (Fin n → K) → Prop) where
  isDist _ h := h
  convex {u v t} hu hv h0 h1 := ⟨fun x => between_nonneg h0 h1 (hu.1 x) (hv.1 x), by
    rw [sum_linear (1 - t) u t v (h := between t u v) fun _ => rfl, hu.2, hv.2]; grind⟩
  volume g vanishes x := by
    have corner := vanishes (fun y => if y = x then 1 else 0) ⟨by grind, sum_single x fun _ => 1⟩
    rw [value, sum_congr (g := fun y => if y = x then ((item 0 y g : Int) : K) else 0) (by grind),
      sum_single, ofRat_int, ofRat_zero, ofRat_eq] at corner
    exact_mod_cast corner

/-- The side of a cut on which the form is somewhere positive is a cell again. -/
theorem IsCell.cut (cell : IsCell D) {inside} (hD : D inside) (positive : 0 < value g inside) :
    IsCell (cut D g) where
  isDist m h := cell.isDist m h.1
  convex hu hv h0 h1 :=
    ⟨cell.convex hu.1 hv.1 h0 h1, by rw [value_between]; exact between_nonneg h0 h1 hu.2 hv.2⟩
  volume form vanishes := cell.volume form fun v hv => by
    by_cases near : 0 ≤ value g v
    · exact vanishes v ⟨hv, near⟩
    -- The form is 0 at two points of the segment to `v`, and so at `v`.
    obtain ⟨t, h0, h1, onPlane⟩ := exists_crossing positive (Std.not_le.1 near)
    have atCrossing := vanishes _ ⟨cell.convex hD hv (le_of_lt h0) h1, le_of_eq onPlane.symm⟩
    rw [value_between, vanishes inside ⟨hD, le_of_lt positive⟩] at atCrossing
    have := Field.of_mul_eq_zero (a := t) (b := value form v) (by grind)
    grind

theorem lipschitz_of_both_sides (cell : IsCell D)
    (negated : ∀ m : Fin n → K, value opposite m = -value g m)
    (above : Lipschitz (cut D g) F c) (below : Lipschitz (cut D opposite) F c) :
    Lipschitz D F c := by
  have across {u v} (hu : D u) (hv : D v) (positive : 0 < value g u) (negative : value g v < 0) :
      dist (F u) (F v) ≤ c * dist u v := by
    obtain ⟨t, h0, h1, onPlane⟩ := exists_crossing positive negative
    have crossing := cell.convex hu hv (le_of_lt h0) h1
    have := above u _ ⟨hu, by grind⟩ ⟨crossing, by grind⟩
    have := below _ v ⟨crossing, by grind⟩ ⟨hv, by grind⟩
    have := dist_triangle (F u) (F (between t u v)) (F v)
    rw [← dist_between (le_of_lt h0) h1 u v]
    grind
  intro u v hu hv
  by_cases bothAbove : 0 ≤ value g u ∧ 0 ≤ value g v
  · exact above u v ⟨hu, bothAbove.1⟩ ⟨hv, bothAbove.2⟩
  by_cases bothBelow : 0 ≤ value opposite u ∧ 0 ≤ value opposite v
  · exact below u v ⟨hu, bothBelow.1⟩ ⟨hv, bothBelow.2⟩
  rw [negated, negated] at bothBelow
  by_cases first : 0 < value g u
  · exact across hu hv first (by grind)
  · rw [dist_comm, dist_comm u]
    exact across hv hu (by grind) (by grind)

/-- Only the sides that are cells need a proof. If `g` is the zero form, the second side is all. -/
theorem lipschitz_of_cut (cell : IsCell D)
    (negated : ∀ m : Fin n → K, value opposite m = -value g m)
    (above : IsCell (cut D g) → (∃ m : Fin n → K, 0 < value g m) → Lipschitz (cut D g) F c)
    (below : IsCell (cut D opposite) → Lipschitz (cut D opposite) F c) : Lipschitz D F c := by
  have whole {form} (h : ¬ ∃ m, D m ∧ value form m < 0) : cut D form = D := by
    funext m; grind [cut]
  by_cases someAbove : ∃ m, D m ∧ value opposite m < 0
  · obtain ⟨m, hm, sign⟩ := someAbove
    have positive : 0 < value g m := by grind
    have above := above (cell.cut hm positive) ⟨m, positive⟩
    by_cases someBelow : ∃ m, D m ∧ value g m < 0
    · obtain ⟨m, hm, sign⟩ := someBelow
      exact lipschitz_of_both_sides cell negated above (below (cell.cut hm (by grind)))
    · rwa [whole someBelow] at above
  · rw [whole someAbove] at below
    exact below cell

end Exactrl.Contraction
