import Exactrl.Sums

/-! # The ℓ¹ distance, and how far a matrix can stretch it -/

namespace Exactrl
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat}

/-- The ℓ¹ distance. -/
def dist (u v : Fin n → K) : K := l1Norm fun x => u x - v x

/-- On the set `D`, the map `F` stretches distances by `c` at most. -/
def Lipschitz (D : (Fin n → K) → Prop) (F : (Fin n → K) → Fin n → K) (c : K) : Prop :=
  ∀ u v, D u → D v → dist (F u) (F v) ≤ c * dist u v

theorem dist_nonneg (u v : Fin n → K) : 0 ≤ dist u v := l1Norm_nonneg _

theorem dist_self (u : Fin n → K) : dist u u = 0 := sum_eq_zero (by grind [abs])

theorem dist_comm (u v : Fin n → K) : dist u v = dist v u := sum_congr (by grind [abs])

theorem dist_triangle (u w v : Fin n → K) : dist u v ≤ dist u w + dist w v := by
  simp only [dist, l1Norm, ← sum_add]
  exact sum_le_sum (by grind [abs])

/-- Two distributions are the closer, the more mass they are known to have in common. -/
theorem dist_le_of_common {u v common : Fin n → K} (hu : IsDist u) (hv : IsDist v)
    (below : ∀ x, common x ≤ u x ∧ common x ≤ v x) :
    dist u v ≤ 2 * (1 - ∑ x : Fin n, common x) := by
  have bound : dist u v ≤ ∑ x : Fin n, (u x + v x - 2 * common x) :=
    sum_le_sum fun x => by grind [below x, abs]
  rw [sum_sub, sum_add, sum_mul_left, hu.2, hv.2] at bound
  grind

/-- The simplex has diameter 2. -/
theorem dist_le_two {u v : Fin n → K} (hu : IsDist u) (hv : IsDist v) : dist u v ≤ 2 := by
  have bound := dist_le_of_common (common := fun _ => 0) hu hv fun x => ⟨hu.1 x, hv.1 x⟩
  rw [sum_eq_zero fun _ _ => rfl] at bound
  grind

/-- A vector that sums to 0 sees only how much `f` varies. -/
theorem sum_mul_le_of_variation {v f : Fin n → K} {d : K} (balanced : ∑ x : Fin n, v x = 0)
    (variation : ∀ x z, f x - f z ≤ 2 * d) : ∑ x : Fin n, v x * f x ≤ d * l1Norm v := by
  cases n with
  | zero => show (0 : K) ≤ d * 0; grind
  | succ n =>
    obtain ⟨z, -, least⟩ := exists_least f (p := fun _ => True) ⟨0, trivial⟩
    have each (x) : v x * f x ≤ d * abs (v x) + (f z + d) * v x := by
      unfold abs
      split
      · have := OrderedRing.mul_le_mul_of_nonpos_left (c := v x) (least x trivial) (by grind)
        grind
      · have := OrderedRing.mul_le_mul_of_nonneg_left (c := v x) (variation x z) (by grind)
        grind
    have total := sum_le_sum (l := elements) each
    rwa [sum_add, sum_mul_left, sum_mul_left, balanced, Semiring.mul_zero,
      Semiring.add_zero] at total

/-- Dobrushin's bound: half the largest distance between two rows is a Lipschitz constant. -/
theorem lipschitz_vecMul {M : Fin n → Fin n → K} {d : K} (rows : ∀ x z, dist (M x) (M z) ≤ 2 * d) :
    Lipschitz IsDist (vecMul · M) d := by
  intro u v hu hv
  -- With the signs of the image, its norm is a linear function of `u - v`.
  have signs (a : K) : ∃ σ : K, abs a = σ * a ∧ ∀ b, σ * b ≤ abs b := by
    by_cases a < 0
    · exact ⟨-1, by grind [abs], by grind [abs]⟩
    · exact ⟨1, by grind [abs], by grind [abs]⟩
  obtain ⟨σ, hσ⟩ := Classical.axiomOfChoice fun y => signs (vecMul u M y - vecMul v M y)
  have linear :
      dist (vecMul u M) (vecMul v M) = ∑ x : Fin n, (u x - v x) * ∑ y : Fin n, σ y * M x y := by
    simp only [dist, l1Norm, (hσ _).1]
    simp only [vecMul, ← sum_sub, ← sum_mul_left]
    rw [sum_comm]
    exact sum_congr fun _ => sum_congr (by grind)
  rw [linear]
  refine sum_mul_le_of_variation (by rw [sum_sub, hu.2, hv.2]; grind) fun x z => ?_
  rw [← sum_sub]
  exact le_trans (sum_le_sum fun y => by grind [(hσ y).2 (M x y - M z y)]) (rows x z)

end Exactrl
