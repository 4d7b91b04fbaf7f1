import Exactrl.Rationals

/-!
# Certificates for `IsStableOnTangent`

If the rows of `M` have equal sums, subtracting one of them from all leaves a matrix `A` that moves
the vectors that sum to 0 as `M` does, and has no other eigenvalue but 0. Otherwise `A` is `M`.

`M` is stable if a quadratic form that is nowhere negative falls along the orbits of `A`. It is not
stable if a form never falls along them, and is positive somewhere in the span of those that count.
-/

namespace Exactrl
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat}

/-- `M`, less the same row in each place. -/
abbrev lessRow (M : Fin n → Fin n → K) (row : Fin n → K) (x y : Fin n) : K := M x y - row y

/-- Subtracting the row changes no orbit of a vector that sums to 0. -/
abbrev IsHarmless (M : Fin n → Fin n → K) (row : Fin n → K) : Prop :=
  (∀ y, row y = 0) ∨ ∀ x, ∑ y : Fin n, lessRow M row x y = 0

theorem orbit_lessRow {M : Fin n → Fin n → K} {row v : Fin n → K} (harmless : IsHarmless M row)
    (balanced : ∑ x : Fin n, v x = 0) (t : Nat) :
    vecMul v (matrixPower M t) = meanFieldIterate (vecMul · (lessRow M row)) t v := by
  rw [vecMul_matrixPower]
  obtain zero | sums := harmless
  · rw [show lessRow M row = M by funext x y; rw [lessRow, zero]; grind]
  have keeps (w : Fin n → K) : ∑ y : Fin n, vecMul w (lessRow M row) y = 0 := by
    unfold vecMul
    rw [sum_comm]
    exact sum_eq_zero fun x _ => by rw [sum_mul_left, sums, Semiring.mul_zero]
  induction t with
  | zero => rfl
  | succ t ih =>
    rw [meanFieldIterate, meanFieldIterate, ih]
    have stays := iterate_keeps (φ := (vecMul · (lessRow M row)))
      (p := fun w => ∑ x : Fin n, w x = 0) (fun w _ => keeps w) balanced t
    generalize meanFieldIterate _ t v = w at stays
    funext y
    rw [vecMul, vecMul, sum_linear 1 (fun x => w x * M x y) (-row y) w
      (h := fun x => w x * lessRow M row x y) (by grind), stays]
    grind

theorem ofRat_isHarmless {M : Fin n → Fin n → Rat} {row : Fin n → Rat} (h : IsHarmless M row) :
    IsHarmless (ofMatrix M) (ofVector row : _ → K) := by
  simpa only [IsHarmless, lessRow, ofRat_sub, ofRat_zero (K := K), ofRat_sum, ofRat_eq] using h

/-! ## Quadratic forms -/

/-- The quadratic form of `Q`. -/
def quadratic (Q : Fin n → Fin n → K) (v : Fin n → K) : K := ∑ y : Fin n, vecMul v Q y * v y

/-- The square of the Euclidean norm. -/
def squares (v : Fin n → K) : K := ∑ x : Fin n, v x * v x

/-- Stein's equation `A Q Aᵀ = Q + c I`. -/
abbrev SolvesStein (A Q : Fin n → Fin n → K) (c : K) : Prop :=
  ∀ x z, vecMul (vecMul (A x) Q) (fun y z => A z y) z = Q x z + if x = z then c else 0

theorem ofRat_solvesStein {M Q : Fin n → Fin n → Rat} {row : Fin n → Rat} {c : Rat}
    (h : SolvesStein (lessRow M row) Q c) :
    SolvesStein (lessRow (ofMatrix M) (ofVector row)) (ofMatrix Q) (ofRat c : K) := by
  simpa only [SolvesStein, lessRow, vecMul, ofRat_zero (K := K), ofRat_sub, ofRat_mul, ofRat_sum,
    ofRat_ite, ofRat_add, ofRat_eq] using h

theorem abs_mul_abs_le_squares (v : Fin n → K) (x y : Fin n) :
    abs (v x) * abs (v y) ≤ squares v := by
  have each (z) : abs (v z) * abs (v z) ≤ squares v := by
    rw [← abs_mul, abs_of_nonneg (mul_self_nonneg _)]
    exact le_sum (fun z => mul_self_nonneg (v z)) z
  obtain h | h := Std.le_total (a := abs (v x)) (b := abs (v y))
  · exact le_trans (OrderedRing.mul_le_mul_of_nonneg_right h (abs_nonneg _)) (each y)
  · exact le_trans (OrderedRing.mul_le_mul_of_nonneg_left h (abs_nonneg _)) (each x)

/-- A solution of Stein's equation changes by `c ‖v‖²` in one step. -/
theorem quadratic_next {A Q : Fin n → Fin n → K} {c : K} (stein : SolvesStein A Q c)
    (v : Fin n → K) : quadratic Q (vecMul v A) = 1 * quadratic Q v + c * squares v := by
  have transpose (w : Fin n → K) : ∑ y : Fin n, w y * vecMul v A y =
      ∑ z : Fin n, vecMul w (fun y z => A z y) z * v z := by
    simp only [vecMul, ← sum_mul_left, ← sum_mul_right]
    rw [sum_comm]
    exact sum_congr fun _ => sum_congr (by grind)
  rw [quadratic, transpose, ← vecMul_assoc v A Q, ← vecMul_assoc]
  refine sum_linear _ _ _ _ fun z => ?_
  rw [vecMul.eq_1 v fun x => vecMul _ _, sum_linear 1 (fun x => v x * Q x z) c
    (fun x => if x = z then v x else 0) (fun x => by rw [stein]; split <;> grind), sum_single,
    ← vecMul.eq_1 v Q]
  clear transpose stein
  grind

/-- A form is at most a constant times the largest product of two entries. -/
theorem exists_quadratic_bound (Q : Fin n → Fin n → K) : ∃ b : K, 1 ≤ b ∧
    ∀ v s, 0 ≤ s → (∀ x y, abs (v x) * abs (v y) ≤ s) → quadratic Q v ≤ b * s := by
  refine ⟨max 1 (∑ y : Fin n, ∑ x : Fin n, abs (Q x y)), by grind [max], fun v s hs small => ?_⟩
  refine le_trans ?_ (OrderedRing.mul_le_mul_of_nonneg_right
    (a := ∑ y : Fin n, ∑ x : Fin n, abs (Q x y)) (by grind [max]) hs)
  simp only [quadratic, vecMul, ← sum_mul_right]
  refine sum_le_sum fun y => sum_le_sum fun x => le_trans (le_abs _) ?_
  rw [CommSemiring.mul_comm (v x), Semiring.mul_assoc, abs_mul, abs_mul]
  exact OrderedRing.mul_le_mul_of_nonneg_left (small x y) (abs_nonneg _)

/-! ## Stable -/

/-- A form below `b ‖v‖²` that loses `‖v‖²` in each step falls by the factor `1 - 1 / b`, which is
below the square of `ρ = 1 - 1 / (2 b)`. -/
theorem stable_of_form {M Q : Fin n → Fin n → K} {row : Fin n → K} (harmless : IsHarmless M row)
    (stein : SolvesStein (lessRow M row) Q (-1)) (nonneg : ∀ v, 0 ≤ quadratic Q v) :
    IsStableOnTangent M := by
  obtain ⟨b, hb, bound⟩ := exists_quadratic_bound Q
  obtain ⟨share, positive, inverse⟩ : ∃ share : K, 0 < share ∧ b * share = 1 :=
    ⟨b⁻¹, Field.IsOrdered.inv_pos_iff.2 (by grind), Field.mul_inv_cancel (by grind)⟩
  have small : share ≤ 1 := by
    have := OrderedRing.mul_le_mul_of_nonneg_right hb (le_of_lt positive)
    rwa [inverse, Semiring.one_mul] at this
  obtain ⟨ρ, mean⟩ : ∃ ρ : K, 2 * ρ = 2 - share := ⟨(2 - share) / 2, by grind⟩
  have ⟨h0, h1, b0⟩ : 0 ≤ ρ ∧ ρ < 1 ∧ 0 ≤ b := by clear inverse bound stein; grind
  have falls (v) : quadratic Q (vecMul v (lessRow M row)) ≤ ρ * ρ * quadratic Q v := by
    have loss := OrderedRing.mul_le_mul_of_nonneg_left
      (bound v _ (sum_nonneg fun x => mul_self_nonneg (v x)) (abs_mul_abs_le_squares v))
      (le_of_lt positive)
    rw [← Semiring.mul_assoc, CommSemiring.mul_comm share b, inverse, ← squares,
      show share = 2 - 2 * ρ by clear inverse bound; grind] at loss
    have := OrderedRing.mul_nonneg (mul_self_nonneg (1 - ρ)) (nonneg v)
    rw [quadratic_next stein]
    clear inverse bound stein mean nonneg
    grind
  refine ⟨b, ρ, b0, h0, h1, fun v balanced t => ?_⟩
  have size := OrderedRing.mul_nonneg (pow_nonneg h0 t) (supNorm_nonneg v)
  have decayed : quadratic Q (meanFieldIterate (vecMul · (lessRow M row)) t v) ≤
      b * (ρ ^ t * supNorm v * (ρ ^ t * supNorm v)) := by
    clear size
    induction t with
    | zero =>
      rw [Semiring.pow_zero, Semiring.one_mul]
      exact bound v _ (mul_self_nonneg _) fun x y =>
        mul_le_mul (abs_nonneg _) (abs_nonneg _) (abs_le_supNorm v x) (abs_le_supNorm v y)
    | succ t ih =>
      refine le_trans (falls _) (le_trans
        (OrderedRing.mul_le_mul_of_nonneg_left ih (mul_self_nonneg ρ)) (le_of_eq ?_))
      rw [Semiring.pow_succ]
      clear ih falls inverse bound stein mean nonneg
      generalize ρ ^ t = power
      grind
  rw [orbit_lessRow harmless balanced, Semiring.mul_assoc, supNorm_le_iff]
  generalize meanFieldIterate _ t v = w, ρ ^ t * supNorm v = s at size decayed
  have scaled := OrderedRing.mul_nonneg b0 size
  -- The form is at least `‖w‖²`, since it can lose that much and not become negative.
  refine ⟨scaled, fun x => Std.not_lt.1 fun large => ?_⟩
  have next := quadratic_next stein w ▸ nonneg _
  have := abs_mul_abs_le_squares w x x
  have := OrderedRing.mul_le_mul_of_nonneg_left (le_of_lt large) scaled
  have := OrderedRing.mul_lt_mul_of_pos_right large (Std.lt_of_le_of_lt scaled large)
  have := OrderedRing.mul_le_mul_of_nonneg_right hb (OrderedRing.mul_nonneg scaled size)
  clear falls inverse bound stein mean nonneg harmless
  grind

/-- A weighted sum of squares of linear forms is nowhere negative. -/
theorem quadratic_nonneg {Q forms : Fin n → Fin n → K} {weights : Fin n → K}
    (positive : ∀ k, 0 ≤ weights k)
    (isSum : ∀ x y, Q x y = ∑ k : Fin n, weights k * (forms k x * forms k y)) (v : Fin n → K) :
    0 ≤ quadratic Q v := by
  have asSquares : quadratic Q v = ∑ k : Fin n,
      weights k * ((∑ x : Fin n, v x * forms k x) * ∑ y : Fin n, v y * forms k y) := by
    simp only [quadratic, vecMul, isSum, ← sum_mul_left, ← sum_mul_right]
    rw [sum_congr fun _ => sum_comm _, sum_comm]
    exact sum_congr fun _ => sum_congr fun _ => sum_congr (by clear isSum; grind)
  exact asSquares ▸ sum_nonneg fun k => OrderedRing.mul_nonneg (positive k) (mul_self_nonneg _)

/-- A certificate of stability, as a rewrite rule. -/
theorem stable_by (row : Fin n → Rat) (Q : Fin n → Fin n → Rat) (weights : Fin n → Rat)
    (forms : Fin n → Fin n → Rat) {M : Fin n → Fin n → Rat}
    (checked : IsHarmless M row ∧ SolvesStein (lessRow M row) Q (-1) ∧ (∀ k, 0 ≤ weights k) ∧
      ∀ x y, Q x y = ∑ k : Fin n, weights k * (forms k x * forms k y)) :
    IsStableOnTangent (ofMatrix M : _ → _ → K) ↔ True := by
  obtain ⟨harmless, stein, positive, isSum⟩ := checked
  have stein := ofRat_solvesStein (K := K) stein
  rw [← ofRat_neg, ← ofRat_one] at stein
  refine iff_true_intro (stable_of_form (ofRat_isHarmless harmless) stein
    (quadratic_nonneg (forms := ofMatrix forms) (fun k => ofRat_nonneg (positive k)) ?_))
  simpa only [ofRat_mul, ofRat_sum, ofRat_eq] using isSum

/-! ## Not stable -/

/-- Along the orbit of `a + b A` the form stays positive, so the orbit cannot tend to 0. -/
theorem not_stable_of_form [Archimedean K] {M Q : Fin n → Fin n → K} {row a b : Fin n → K} {c : K}
    (harmless : IsHarmless M row) (stein : SolvesStein (lessRow M row) Q c) (hc : 0 ≤ c)
    (ha : ∑ x : Fin n, a x = 0) (hb : ∑ x : Fin n, b x = 0)
    (positive : 0 < quadratic Q fun y => a y + vecMul b (lessRow M row) y) :
    ¬ IsStableOnTangent M := by
  intro ⟨C, ρ, _, h0, h1, bound⟩
  have rises (v) : quadratic Q v ≤ quadratic Q (vecMul v (lessRow M row)) := by
    have : 0 ≤ c * squares v := OrderedRing.mul_nonneg hc (sum_nonneg fun _ => mul_self_nonneg _)
    rw [quadratic_next stein]
    clear bound stein harmless positive
    grind
  let orbit (t : Nat) (y : Fin n) :=
    vecMul a (matrixPower M t) y + vecMul b (matrixPower M (t + 1)) y
  have grows (t) : quadratic Q (fun y => a y + vecMul b (lessRow M row) y) ≤
      quadratic Q (orbit t) := by
    simp only [orbit, orbit_lessRow harmless ha, orbit_lessRow harmless hb]
    induction t with
    | zero => exact le_refl _
    | succ t ih =>
      refine le_trans ih (le_trans (rises _) (le_of_eq (congrArg _ ?_)))
      exact funext fun y => (sum_congr fun _ => Semiring.right_distrib ..).trans (sum_add ..)
  obtain ⟨size, small⟩ : ∃ size : K, ∀ t y, abs (orbit t y) ≤ size * ρ ^ t := by
    refine ⟨C * supNorm a + C * ρ * supNorm b, fun t y => le_trans (abs_add_le ..) ?_⟩
    have := le_trans (abs_le_supNorm _ y) (bound a ha t)
    have := le_trans (abs_le_supNorm _ y) (bound b hb (t + 1))
    rw [Semiring.pow_succ] at this
    clear rises grows bound stein harmless positive
    generalize ρ ^ t = power at *
    grind
  obtain ⟨factor, -, formBound⟩ := exists_quadratic_bound Q
  obtain ⟨T, late⟩ := geometric_lt (factor * (size * size)) (OrderedRing.mul_nonneg h0 h0)
    (Std.lt_of_le_of_lt (OrderedRing.mul_le_mul_of_nonneg_left (le_of_lt h1) h0)
      (by rwa [Semiring.mul_one])) positive
  have shrunk := formBound (orbit T) _ (mul_self_nonneg _) fun x y =>
    mul_le_mul (abs_nonneg _) (abs_nonneg _) (small T x) (small T y)
  refine Std.not_lt.2 (le_trans (grows T) (le_trans shrunk (le_of_eq ?_))) (late T (Nat.le_refl T))
  rw [CommSemiring.mul_pow]
  clear shrunk late small rises grows formBound bound stein harmless positive
  generalize ρ ^ T = power
  grind

/-- A certificate of instability, as a rewrite rule. With an infinite `C`, all would be stable. -/
theorem unstable_by [Archimedean K] (row : Fin n → Rat) (Q : Fin n → Fin n → Rat) (c : Rat)
    (a b : Fin n → Rat) {M : Fin n → Fin n → Rat}
    (checked : IsHarmless M row ∧ SolvesStein (lessRow M row) Q c ∧ 0 ≤ c ∧
      ∑ x : Fin n, a x = 0 ∧ ∑ x : Fin n, b x = 0 ∧
      0 < quadratic Q fun y => a y + vecMul b (lessRow M row) y) :
    IsStableOnTangent (ofMatrix M : _ → _ → K) ↔ False := by
  obtain ⟨harmless, stein, hc, ha, hb, positive⟩ := checked
  refine iff_false_intro (not_stable_of_form (Q := ofMatrix Q) (a := ofVector a) (b := ofVector b)
    (ofRat_isHarmless harmless) (ofRat_solvesStein stein) (ofRat_nonneg hc) ?_ ?_ ?_)
  · rw [ofRat_sum, ha, ← ofRat_zero]
  · rw [ofRat_sum, hb, ← ofRat_zero]
  · simpa only [quadratic, lessRow, ofRat_sub, vecMul, ofRat_zero (K := K), ofRat_mul, ofRat_sum,
      ofRat_add, ofRat_lt] using positive

end Exactrl
