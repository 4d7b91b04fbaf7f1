import Exactrl.Distance
import Exactrl.Rationals

/-! # What shows a uniform global attractor, and what rules one out -/

namespace Exactrl
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat} {φ : (Fin n → K) → Fin n → K} {point : Fin n → K}

/-- A Lipschitz constant of `φᵗ` bounds the distance of each orbit from a fixed point. -/
theorem dist_fixedPoint_le {c : K} {t : Nat} (hc : 0 ≤ c) (isDist : IsDist point)
    (fixed : φ point = point) (shrinks : Lipschitz IsDist (meanFieldIterate φ t) c)
    {m : Fin n → K} (hm : IsDist m) : dist (meanFieldIterate φ t m) point ≤ c * 2 := by
  have stays : meanFieldIterate φ t point = point :=
    iterate_keeps (p := (· = point)) (fun _ same => by rw [same, fixed]) rfl t
  have bound := shrinks m point hm isDist
  rw [stays] at bound
  exact le_trans bound (OrderedRing.mul_le_mul_of_nonneg_left (dist_le_two hm isDist) hc)

/-- Convergence at a geometric rate is uniform. -/
theorem attractor_of_rate [Archimedean K] {C ρ : Rat} (rate : 0 ≤ ρ ∧ ρ < 1)
    (fixed : φ point = point)
    (bound : ∀ m, IsDist m → ∀ t,
      l1Norm (fun x => meanFieldIterate φ t m x - point x) ≤ ofRat C * ofRat ρ ^ t) :
    IsUniformGlobalAttractor φ point := by
  refine ⟨fixed, fun ε hε => ?_⟩
  obtain ⟨T, late⟩ := geometric_lt (ofRat C : K) (ofRat_nonneg rate.1)
    (by rw [ofRat_one, ofRat_lt]; exact rate.2) hε
  exact ⟨T, fun t ht m hm =>
    Std.lt_of_le_of_lt (le_trans (supNorm_le_l1Norm _) (bound m hm t)) (late t ht)⟩

/-- A distribution that keeps returning can only be the attractor itself. -/
theorem eq_attractor_of_periodic (attracts : IsUniformGlobalAttractor φ point) {m : Fin n → K}
    (hm : IsDist m) {period : Nat} (positive : 0 < period)
    (returns : meanFieldIterate φ period m = m) : m = point := by
  have always (k : Nat) : meanFieldIterate φ (period * k) m = m := by
    induction k with
    | zero => rfl
    | succ k ih => rw [Nat.mul_succ, iterate_add, ih, returns]
  refine funext fun x => Classical.byContradiction fun differs => ?_
  obtain ⟨T, near⟩ := attracts.2 (abs (m x - point x)) (by grind [abs])
  have close := near (period * T) (Nat.le_mul_of_pos_left T positive) m hm
  rw [always] at close
  exact Std.not_lt.2 (abs_le_supNorm (fun x => m x - point x) x) close

/-- `φ` takes each point of the list to the next, and the last one to `last`. -/
def Leads (φ : (Fin n → Rat) → Fin n → Rat) (last : Fin n → Rat) : List (Fin n → Rat) → Bool
  | [] => true
  | m :: rest => (∀ x, φ m x = rest.headD last x) && Leads φ last rest

/-- Two orbits, each listed until it returns, that start at different distributions. They are two
fixed points, or one cycle from two of its points. -/
abbrev AreSeparateOrbits (φ : (Fin n → Rat) → Fin n → Rat) (a : Fin n → Rat)
    (afterA : List (Fin n → Rat)) (b : Fin n → Rat) (afterB : List (Fin n → Rat)) : Prop :=
  (IsDist a ∧ Leads φ a (a :: afterA)) ∧ (IsDist b ∧ Leads φ b (b :: afterB)) ∧ ∃ x, a x ≠ b x

theorem iterate_of_leads {φ : (Fin n → Rat) → Fin n → Rat} {last : Fin n → Rat}
    {orbit : List (Fin n → Rat)} (leads : Leads φ last orbit) :
    meanFieldIterate φ orbit.length (orbit.headD last) = last := by
  induction orbit with
  | nil => rfl
  | cons m rest ih =>
    simp only [Leads, Bool.and_eq_true, decide_eq_true_eq] at leads
    rw [List.length_cons, Nat.add_comm, iterate_add]
    exact (congrArg _ (funext leads.1)).trans (ih leads.2)

/-- The soundness of the certificates `cycle` and `two-fixed-points`. -/
theorem no_attractor_of_orbits {P0 P1 : Fin n → Fin n → Rat} {ν : Fin n → Rat} {α : Rat}
    (a : Fin n → Rat) (afterA : List (Fin n → Rat)) (b : Fin n → Rat)
    (afterB : List (Fin n → Rat))
    (orbits : AreSeparateOrbits (meanFieldMap P0 P1 ν α) a afterA b afterB) :
    ¬ ∃ point, IsUniformGlobalAttractor
      (meanFieldMap (ofMatrix P0) (ofMatrix P1) (ofVector ν) (ofRat α : K)) point := by
  intro ⟨point, attracts⟩
  have isPoint {m after} (h : IsDist m ∧ Leads (meanFieldMap P0 P1 ν α) m (m :: after)) :
      ofVector m = point :=
    eq_attractor_of_periodic attracts ((ofRat_isDist m).2 h.1) after.length.succ_pos
      (by rw [ofRat_meanFieldIterate]; exact congrArg ofVector (iterate_of_leads h.2))
  obtain ⟨orbitA, orbitB, x, differs⟩ := orbits
  exact differs ((ofRat_eq ..).1 (congrFun ((isPoint orbitA).trans (isPoint orbitB).symm) x))

end Exactrl
