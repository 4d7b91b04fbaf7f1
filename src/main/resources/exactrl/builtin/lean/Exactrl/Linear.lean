import Exactrl.Attractor
import Exactrl.Budget

/-!
# The certificate `linear`

Here Φ is one stochastic matrix `P`. If every two rows of `Pᵖ` have a mass of `p (1 - ρ)` in common,
then `p` steps shrink distances by `1 - p (1 - ρ) ≤ ρᵖ`, and no step stretches them. The power is
bounded from below by squaring and rounding down, which keeps the numbers short.
-/

namespace Exactrl
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat}

theorem vecMul_isDist {P : Fin n → Fin n → K} (hP : IsTransitionMatrix P) {m : Fin n → K}
    (hm : IsDist m) : IsDist (vecMul m P) := by
  refine ⟨fun y => sum_nonneg fun x => OrderedRing.mul_nonneg (hm.1 x) ((hP x).1 y), ?_⟩
  unfold vecMul
  rw [sum_comm, ← hm.2]
  exact sum_congr fun x => by rw [sum_mul_left, (hP x).2, Semiring.mul_one]

theorem matrixPower_isTransition {P : Fin n → Fin n → K} (hP : IsTransitionMatrix P) (t : Nat) :
    IsTransitionMatrix (matrixPower P t) := by
  intro x
  induction t with
  | zero => exact ⟨by grind [matrixPower], (sum_congr (by grind [matrixPower])).trans
      (sum_single x fun _ => 1)⟩
  | succ t ih => exact vecMul_isDist hP ih

/-- From `lower ≤ Pᵖ`, follows the rounded squares to the last, whose rows must overlap enough. -/
def Mixes (C ρ : Rat) (p : Nat) (lower : Fin n → Fin n → Rat) : List (Fin n → Fin n → Rat) → Bool
  | [] => 2 ≤ C * (1 - (p - 1 : Nat) * (1 - ρ)) ∧
      ∀ x z, x ≠ z → p * (1 - ρ) ≤ ∑ y : Fin n, min (lower x y) (lower z y)
  | square :: rest =>
    (∀ x y, 0 ≤ square x y ∧ square x y ≤ vecMul (lower x) lower y) && Mixes C ρ (p + p) square rest

section
attribute [local instance] Semiring.natCast

/-- Some power `p` shrinks by `ρᵖ`, and before it `C ρᵗ` is at least the diameter. -/
theorem exists_shrinking_power {P : Fin n → Fin n → K} (hP : IsTransitionMatrix P) {C ρ : Rat}
    (hC : 0 ≤ C) (h0 : 0 ≤ ρ) (h1 : ρ < 1) {squares p lower} (positive : 0 < p)
    (below : ∀ x y, (0 : K) ≤ ofRat (lower x y) ∧ ofRat (lower x y) ≤ matrixPower P p x y)
    (mixes : Mixes C ρ p lower squares) :
    ∃ p > 0, Lipschitz IsDist (vecMul · (matrixPower P p)) (ofRat ρ ^ p) ∧
      ∀ t < p, (2 : K) ≤ ofRat C * ofRat ρ ^ t := by
  induction squares generalizing p lower with
  | nil =>
    obtain ⟨covers, overlap⟩ := decide_eq_true_iff.1 mixes
    have bernoulli := le_pow h0 (Rat.le_of_lt h1)
    have stochastic := matrixPower_isTransition hP p
    refine ⟨p, positive, lipschitz_vecMul fun x z => ?_, fun t early => ?_⟩
    · by_cases same : x = z
      · rw [same, dist_self]
        exact OrderedRing.mul_nonneg (by grind) (pow_nonneg (ofRat_nonneg h0) p)
      · refine le_trans (dist_le_of_common (stochastic x) (stochastic z)
          (common := fun y => min (ofRat (lower x y)) (ofRat (lower z y)))
          fun y => by have := below x y; have := below z y; grind [min]) ?_
        simp only [ofRat_min, ofRat_sum, ofRat_one (K := K), ofRat_two (K := K), ofRat_sub,
          ofRat_mul, ofRat_pow, ofRat_le]
        exact Rat.mul_le_mul_of_nonneg_left
          (Rat.le_trans (by have := overlap x z same; grind) (bernoulli p)) (by decide)
    · rw [ofRat_two, ofRat_pow, ofRat_mul, ofRat_le]
      have := Rat.mul_le_mul_of_nonneg_right (c := 1 - ρ)
        (Rat.natCast_le_natCast.2 (show t ≤ p - 1 by omega)) (by grind)
      exact Rat.le_trans covers
        (Rat.mul_le_mul_of_nonneg_left (Rat.le_trans (by grind) (bernoulli t)) hC)
  | cons square rest ih =>
    simp only [Mixes, Bool.and_eq_true, decide_eq_true_eq] at mixes
    refine ih (by omega) (fun x y => ⟨ofRat_nonneg (mixes.1 x y).1, ?_⟩) mixes.2
    refine le_trans ((ofRat_le ..).2 (mixes.1 x y).2) ?_
    rw [matrixPower_add, vecMul, ← ofRat_sum]
    refine sum_le_sum fun z => ?_
    rw [← ofRat_mul]
    exact mul_le_mul (below x z).1 (below z y).1 (below x z).2 (below z y).2

end

/-- The three ways in which Φ is the matrix `P`. -/
abbrev IsOnlyPiece (P0 P1 : Fin n → Fin n → Rat) (α : Rat) (P : Fin n → Fin n → Rat) : Prop :=
  (α = 1 ∨ ∀ x y, P0 x y = P x y) ∧ (α = 0 ∨ ∀ x y, P1 x y = P x y)

theorem meanFieldMap_eq_vecMul {P0 P1 P : Fin n → Fin n → Rat} {α : Rat}
    (piece : IsOnlyPiece P0 P1 α P) (ν : Fin n → K) {m : Fin n → K} (hm : IsDist m) :
    meanFieldMap (ofMatrix P0) (ofMatrix P1) ν (ofRat α) m = vecMul m (ofMatrix P) := by
  refine funext fun y => sum_congr fun x => ?_
  obtain ⟨rfl | passive, idle | active⟩ := piece
  · exact absurd idle (by decide)
  · rw [← ofRat_one, activateFraction_one hm, ofMatrix, ofMatrix, active]; grind
  · rw [idle, ← ofRat_zero, activateFraction_zero hm, ofMatrix, passive]; grind
  · simp only [ofMatrix, passive, active]; grind

/-- The soundness of the certificate `linear`. -/
theorem converges_of_mixing {P0 P1 : Fin n → Fin n → Rat} {ν point : Fin n → K} {α C ρ : Rat}
    (P : Fin n → Fin n → Rat) (squares : List (Fin n → Fin n → Rat)) (isDist : IsDist point)
    (fixed : meanFieldMap (ofMatrix P0) (ofMatrix P1) ν (ofRat α) point = point)
    (checked : IsOnlyPiece P0 P1 α P ∧ IsTransitionMatrix P ∧ 0 ≤ C ∧ 0 ≤ ρ ∧ ρ < 1 ∧
      (n = 1 ∨ Mixes C ρ 1 P squares))
    (m : Fin n → K) (hm : IsDist m) (t : Nat) :
    dist (meanFieldIterate (meanFieldMap (ofMatrix P0) (ofMatrix P1) ν (ofRat α)) t m) point ≤
      ofRat C * ofRat ρ ^ t := by
  obtain ⟨piece, stochastic, hC, h0, h1, mixes⟩ := checked
  have hP := (ofRat_isTransitionMatrix (K := K) P).2 stochastic
  have orbit (t) : IsDist (meanFieldIterate (vecMul · (ofMatrix P)) t m) :=
    iterate_keeps (fun _ => vecMul_isDist hP) hm t
  have linear : meanFieldIterate (meanFieldMap (ofMatrix P0) (ofMatrix P1) ν (ofRat α)) t m =
      meanFieldIterate (vecMul · (ofMatrix P)) t m := by
    induction t with
    | zero => rfl
    | succ t ih => rw [meanFieldIterate, ih, meanFieldMap_eq_vecMul piece ν (orbit t)]; rfl
  rw [meanFieldMap_eq_vecMul piece ν isDist] at fixed
  rw [linear]
  clear linear
  obtain rfl | mixes := mixes
  · have only {u : Fin 1 → K} (hu : IsDist u) : u = fun _ => 1 := funext fun x => by
      have : 0 + u 0 = 1 := hu.2
      rw [Subsingleton.elim x 0]; grind
    rw [only (orbit t), only isDist, dist_self]
    exact OrderedRing.mul_nonneg (ofRat_nonneg hC) (pow_nonneg (ofRat_nonneg h0) t)
  obtain ⟨p, positive, shrinks, covers⟩ := exists_shrinking_power hP hC h0 h1 Nat.one_pos
    (fun x y => by rw [matrixPower_one]; exact ⟨(hP x).1 y, le_refl _⟩) mixes
  induction t using Nat.strongRecOn with | _ t ih =>
  by_cases early : t < p
  · exact le_trans (dist_le_two (orbit t) isDist) (covers t early)
  obtain ⟨s, rfl⟩ : ∃ s, t = s + p := ⟨t - p, by omega⟩
  have stays : meanFieldIterate (vecMul · (ofMatrix P)) p point = point :=
    iterate_keeps (p := (· = point)) (fun _ same => by rw [same, fixed]) rfl p
  have last := shrinks _ _ (orbit s) isDist
  simp only [vecMul_matrixPower, stays, ← iterate_add] at last
  rw [Semiring.pow_add, ← Semiring.mul_assoc, CommSemiring.mul_comm]
  exact le_trans last (OrderedRing.mul_le_mul_of_nonneg_left (ih s (by omega))
    (pow_nonneg (ofRat_nonneg h0) p))

end Exactrl
