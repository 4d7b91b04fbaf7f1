import Exactrl.Rationals

/-!
# The gain of an MDP

If no action raises the gain `g`, and none earns more than `g` and the fall of a potential `h`, then
no policy earns more than `T g + h` in `T` steps. This holds with several closed classes too.
-/

namespace Exactrl
open Lean.Grind Std

variable {K : Type} [OrderedField K] {n : Nat}
  {actions : Fin n → Nat} {P : Fin n → Nat → Fin n → Rat} {r : Fin n → Nat → Rat}
  {g h : Fin n → Rat}

/-- The expected value of `f` in the next state. -/
def expectation (p f : Fin n → Rat) : Rat := ∑ y : Fin n, p y * f y

/-- An average of `T g + h + c`. -/
theorem sum_affine {p : Fin n → Rat} (hp : IsDist p) (T c : Rat) :
    (∑ y : Fin n, ofRat (p y) * ofRat (T * g y + h y + c) : K) =
      ofRat (T * expectation p g + expectation p h + c) := by
  have split : ∑ y : Fin n, p y * (T * g y + h y + c) =
      T * expectation p g + expectation p h + c * ∑ y : Fin n, p y := by
    simp only [expectation, ← sum_mul_left, ← sum_add]
    exact sum_congr (by grind)
  simp only [ofRat_mul, ofRat_sum, split, hp.2, Rat.mul_one]

/-- No policy does better, even if it is randomised and sees the history. -/
theorem reward_le_of_potential
    (checked : ∀ s, 0 ≤ h s ∧ ∀ a < actions s, IsDist (P s a) ∧ expectation (P s a) g ≤ g s ∧
      r s a + expectation (P s a) h ≤ g s + h s)
    (π : List (Fin n × Nat) → Fin n → Nat → K)
    (hπ : ∀ history s, IsDist fun a : Fin (actions s) => π history s a) (T history s) :
    expectedReward actions (fun s => ofMatrix (P s)) (ofMatrix r) π T history s ≤
      ofRat (T * g s + h s) := by
  induction T generalizing history s with
  | zero => exact ofRat_nonneg (by have := (checked s).1; simpa [Rat.zero_add])
  | succ T ih =>
    refine average_le (hπ history s) fun a => ?_
    obtain ⟨isDist, gain, potential⟩ := (checked s).2 a a.isLt
    have later := sum_le_sum (l := elements) fun y => OrderedRing.mul_le_mul_of_nonneg_left
      (ih ((s, a.val) :: history) y) (ofRat_nonneg (isDist.1 y))
    have average := sum_affine (K := K) (g := g) (h := h) isDist T 0
    simp only [Rat.add_zero] at average
    rw [average] at later
    refine le_trans ((OrderedAdd.add_le_right_iff _).1 later) ?_
    rw [ofRat_add, ofRat_le, Rat.natCast_add]
    have := Rat.mul_le_mul_of_nonneg_left gain (Rat.natCast_nonneg (a := T))
    clear ih later average checked
    grind

/-- A policy that meets both equations falls behind `T g` by the largest bias at most. -/
theorem le_reward_of_bias {policy : Fin n → Nat} {span : Rat}
    (checked : ∀ s, h s ≤ span ∧ policy s < actions s ∧ IsDist (P s (policy s)) ∧
      expectation (P s (policy s)) g = g s ∧
      r s (policy s) + expectation (P s (policy s)) h = g s + h s) (T : Nat) (history s) :
    (ofRat (T * g s + h s - span) : K) ≤
      expectedReward actions (fun s => ofMatrix (P s)) (ofMatrix r)
        (fun _ s a => if a = policy s then 1 else 0) T history s := by
  induction T generalizing history s with
  | zero =>
    rw [expectedReward, ofRat_zero, ofRat_le]
    have := (checked s).1
    grind
  | succ T ih =>
    obtain ⟨-, allowed, isDist, gain, bias⟩ := checked s
    have only (f : Nat → K) :
        ∑ a : Fin (actions s), (if a.val = policy s then 1 else 0) * f a = f (policy s) :=
      (sum_congr fun a => by simp only [Fin.ext_iff]; grind).trans
        (sum_single ⟨policy s, allowed⟩ (f ·))
    have later := sum_le_sum (l := elements) fun y => OrderedRing.mul_le_mul_of_nonneg_left
      (ih ((s, policy s) :: history) y) (ofRat_nonneg (isDist.1 y))
    simp only [Rat.sub_eq_add_neg] at later
    rw [sum_affine isDist] at later
    rw [expectedReward, only fun a => ofMatrix r s a + ∑ y : Fin n, ofMatrix (P s) a y *
      expectedReward actions _ _ _ T ((s, a) :: history) y]
    refine le_trans ?_ ((OrderedAdd.add_le_right_iff _).1 later)
    rw [ofRat_add, ofRat_le, Rat.natCast_add, gain]
    clear ih later only checked
    grind

end Exactrl
