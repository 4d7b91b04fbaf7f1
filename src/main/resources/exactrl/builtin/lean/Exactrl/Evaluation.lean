import Exactrl.Stability

/-!
# Proof by evaluation

`evaluate` proves a statement about rational data in any ordered field `K`. It moves `ofRat` outwards
until `K` is gone, and lets the kernel compute the rest.
-/

namespace Exactrl
open Classical

variable {K : Type} [OrderedField K] {A B A' B' I : Type} {n : Nat}

/-- Stability cannot be computed; `evaluate` takes certificates for it. -/
noncomputable instance (M : Fin n → Fin n → K) : Decidable (IsStableOnTangent M) := inferInstance

/-! ## Loops

The step of a `fold` is a function on `K`. Its twin on ℚ is found by running it on `ofRat q`, and
reading the result back. -/

/-- `A` is `B` with ℚ in place of `K`. -/
class Twin (K : Type) (B : Type) (A : outParam Type) where
  /-- Applies `ofRat` to each number. -/
  lift : A → B
  /-- Undoes that. -/
  lower : B → A

noncomputable instance : Twin K K Rat :=
  ⟨ofRat, fun a => if h : ∃ q, ofRat q = a then h.choose else 0⟩
instance : Twin K Nat Nat := ⟨id, id⟩
instance : Twin K Bool Bool := ⟨id, id⟩
instance : Twin K (Fin n) (Fin n) := ⟨id, id⟩
instance [Twin K B A] : Twin K (I → B) (I → A) :=
  ⟨fun f x => Twin.lift K (f x), fun f x => Twin.lower K (f x)⟩
instance [Twin K B A] [Twin K B' A'] : Twin K (B × B') (A × A') :=
  ⟨fun p => (Twin.lift K p.1, Twin.lift K p.2), fun p => (Twin.lower K p.1, Twin.lower K p.2)⟩

namespace Twin

theorem lift_number (q : Rat) : (lift K q : K) = ofRat q := rfl

theorem lower_number (q : Rat) : lower K (ofRat q : K) = q := by
  have h : ∃ p, (ofRat p : K) = ofRat q := ⟨q, rfl⟩
  exact (dif_pos h).trans ((ofRat_eq ..).1 h.choose_spec)

variable {K : Type} [Twin K B A] [Twin K B' A']

theorem lift_nat (k : Nat) : (lift K k : Nat) = k := rfl
theorem lower_nat (k : Nat) : lower K k = k := rfl
theorem lift_bool (b : Bool) : (lift K b : Bool) = b := rfl
theorem lower_bool (b : Bool) : lower K b = b := rfl
theorem lift_fin (x : Fin n) : (lift K x : Fin n) = x := rfl
theorem lower_fin (x : Fin n) : lower K x = x := rfl
theorem lift_function (f : I → A) : (lift K f : I → B) = fun x => lift K (f x) := rfl
theorem lower_function (f : I → B) : lower K f = fun x => lower K (f x) := rfl
theorem lift_pair (p : A × A') : (lift K p : B × B') = (lift K p.1, lift K p.2) := rfl
theorem lower_pair (p : B × B') : lower K p = (lower K p.1, lower K p.2) := rfl

/-- A loop that starts at rationals, and keeps to them, can be run in ℚ. -/
theorem fold_eq (K : Type) [Twin K B A] (indices : List I) (start : B) (step : B → I → B)
    (starts : lift K (lower K start) = start)
    (keeps : ∀ (q : A) i, lift K (lower K (step (lift K q) i)) = step (lift K q) i) :
    fold indices start step =
      lift K (indices.foldl (fun q i => lower K (step (lift K q) i)) (lower K start)) :=
  (congrArg (fold indices · step) starts.symm).trans
    (List.foldl_hom (lift K) fun q i => (keeps q i).symm)

end Twin

/-- Restates a goal about rational data in the field `K` as one about ℚ. -/
macro "to_rationals " K:term:max : tactic => `(tactic|
  simp (maxDischargeDepth := 32) (maxSteps := 10000000) (failIfUnchanged := false) only [
    ofVector, ofMatrix, ofRat_add, ofRat_sub, ofRat_mul, ofRat_div, ofRat_neg, ofRat_lt, ofRat_le,
    ofRat_eq, ofRat_ite, ofRat_min, ofRat_max, ofRat_abs, ofRat_sum, ofRat_product, ofRat_minOver,
    ofRat_maxOver, ofRat_argmaxOver, ofRat_injective, ofRat_supNorm, ofRat_vecMul,
    ofRat_higherPriorityMass, ofRat_activateFraction, ofRat_meanFieldMap, ofRat_meanFieldIterate,
    ofRat_isPriorityRegion, ofRat_activationProb, ofRat_localPolicy, ofRat_l1Norm, ofRat_isDist,
    ofRat_isTransitionMatrix, ofRat_isNonDegenerate, ofRat_rmabStep, ofRat_rmabLaw,
    ofRat_isExchangeable, ofRat_configuration, ofRat_budget, ofRat_indexPolicy,
    Twin.fold_eq $K, Twin.lift_number, Twin.lower_number, Twin.lift_nat, Twin.lower_nat,
    Twin.lift_bool, Twin.lower_bool, Twin.lift_fin, Twin.lower_fin, Twin.lift_function,
    Twin.lower_function, Twin.lift_pair, Twin.lower_pair, implies_true])

/-- Proves a goal about rational data in the field `K`. It first unfolds some definitions, each
before those that it uses. Each `IsStableOnTangent` needs a `stable_by` or an `unstable_by`. -/
syntax "evaluate " term:max (" unfolding " "[" ident,+ "]")? (" using " term,+)? : tactic

macro_rules
  | `(tactic| evaluate $K unfolding [$names,*] $[using $certificates,*]?) =>
    `(tactic| ($[try delta $names];*) <;> evaluate $K $[using $certificates,*]?)
  | `(tactic| evaluate $K) => `(tactic| to_rationals $K <;> decide +kernel)
  | `(tactic| evaluate $K using $certificates,*) => `(tactic| to_rationals $K <;>
      simp (failIfUnchanged := false) (disch := decide +kernel) only [$[$certificates:term],*] <;>
      decide +kernel)

end Exactrl
