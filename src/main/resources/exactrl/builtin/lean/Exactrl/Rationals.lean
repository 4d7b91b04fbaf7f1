import Exactrl.Sums
import Exactrl.Tuples

/-!
# Rationals inside any ordered field

The kernel can compute in ℚ, but not in an unknown field `K`. Each lemma here moves `ofRat` out of
one operation, so that a statement about rational data in `K` becomes one about ℚ.
-/

namespace Exactrl
open Lean.Grind Std
attribute [local instance] Semiring.natCast Ring.intCast

instance : OrderedField Rat where
  decidableLE := inferInstance

instance : Archimedean Rat where
  exists_nat_gt a := ⟨(a.floor + 1).toNat, Std.lt_of_lt_of_le a.lt_floor_add_one
    (Rat.intCast_le_intCast.2 (Int.self_le_toNat _))⟩

variable {K : Type} [OrderedField K] {I : Type} {n N : Nat}

/-! ## The predicates can be decided -/

section
variable {S : Type} [Fintype S] (ν m : S → K) (α : K) (x : S)

instance : Decidable (IsPriorityRegion ν α m x) := by unfold IsPriorityRegion; infer_instance

instance : Decidable (IsDist m) := by unfold IsDist; infer_instance

instance [Fintype I] (P : I → S → K) : Decidable (IsTransitionMatrix P) := by
  unfold IsTransitionMatrix; infer_instance

instance : Decidable (IsNonDegenerateMeanField ν α m) := by
  unfold IsNonDegenerateMeanField; infer_instance

instance (μ : (Fin N → S) → K) : Decidable (IsExchangeableDist μ) := by
  unfold IsExchangeableDist; infer_instance

instance [DecidableEq S] : Decidable (Function.Injective ν) := by
  unfold Function.Injective; infer_instance

end

/-! ## Arithmetic and order -/

section
variable (a b : Rat)

theorem ofRat_add : (ofRat a + ofRat b : K) = ofRat (a + b) := (Field.NormNum.ofRat_add a b).symm
theorem ofRat_sub : (ofRat a - ofRat b : K) = ofRat (a - b) := (Field.NormNum.ofRat_sub a b).symm
theorem ofRat_mul : (ofRat a * ofRat b : K) = ofRat (a * b) := (Field.NormNum.ofRat_mul a b).symm
theorem ofRat_div : (ofRat a / ofRat b : K) = ofRat (a / b) := (Field.NormNum.ofRat_div a b).symm
theorem ofRat_neg : (-ofRat a : K) = ofRat (-a) := (Field.NormNum.ofRat_neg a).symm
theorem ofRat_pow (k : Nat) : (ofRat a ^ k : K) = ofRat (a ^ k) :=
  (Field.NormNum.ofRat_npow a k).symm
theorem ofRat_int (k : Int) : (k : K) = ofRat k := Field.NormNum.intCast_eq k
theorem ofRat_nat (k : Nat) : (k : K) = ofRat k := Field.NormNum.natCast_eq k
theorem ofRat_zero : (0 : K) = ofRat 0 := Field.NormNum.ofNat_eq 0
theorem ofRat_one : (1 : K) = ofRat 1 := Field.NormNum.ofNat_eq 1
theorem ofRat_two : (2 : K) = ofRat 2 := Field.NormNum.ofNat_eq 2

theorem ofRat_pos {a : Rat} (h : 0 < a) : (0 : K) < ofRat a := by
  have numerator : 0 < a.num := by grind [@Rat.num_nonneg a, @Rat.num_eq_zero a]
  rw [ofRat, Field.div_eq_mul_inv]
  exact OrderedRing.mul_pos (OrderedRing.pos_intCast_of_pos _ numerator)
    (Field.IsOrdered.inv_pos_iff.2 (OrderedRing.pos_natCast_of_pos _ a.den_pos))

theorem ofRat_lt : (ofRat a : K) < ofRat b ↔ a < b := by
  have up := ofRat_pos (K := K) (a := b - a)
  have down := ofRat_pos (K := K) (a := a - b)
  rw [← ofRat_sub] at up down
  by_cases a = b <;> grind

theorem ofRat_le : (ofRat a : K) ≤ ofRat b ↔ a ≤ b := by grind [ofRat_lt (K := K) b a]

theorem ofRat_eq : (ofRat a : K) = ofRat b ↔ a = b := by
  grind [ofRat_lt (K := K) a b, ofRat_lt (K := K) b a]

theorem ofRat_nonneg {a : Rat} (h : 0 ≤ a) : (0 : K) ≤ ofRat a := by rwa [ofRat_zero, ofRat_le]

theorem ofRat_ite (p : Prop) [Decidable p] :
    (if p then ofRat a else ofRat b : K) = ofRat (if p then a else b) := by split <;> rfl

theorem ofRat_min : (min (ofRat a) (ofRat b) : K) = ofRat (min a b) := by
  simp only [min, ofRat_lt, ofRat_ite]
  congr

theorem ofRat_max : (max (ofRat a) (ofRat b) : K) = ofRat (max a b) := by
  simp only [max, ofRat_lt, ofRat_ite]
  congr

theorem ofRat_abs : (abs (ofRat a) : K) = ofRat (abs a) := by
  simp only [abs, ofRat_zero (K := K), ofRat_lt, ofRat_neg, ofRat_ite]
  congr

end

/-! ## Sums and the like -/

section
variable (l : List I) (f : I → Rat)

theorem ofRat_sum : (sumOver l fun i => ofRat (f i) : K) = ofRat (sumOver l f) := by
  rw [sumOver, ofRat_zero]
  exact List.foldl_hom ofRat fun _ _ => ofRat_add ..

theorem ofRat_product : (productOver l fun i => ofRat (f i) : K) = ofRat (productOver l f) := by
  rw [productOver, ofRat_one]
  exact List.foldl_hom ofRat fun _ _ => ofRat_mul ..

theorem ofRat_minOver :
    (reduceOver min l fun i => ofRat (f i) : K) = ofRat (reduceOver min l f) := by
  cases l with
  | nil => exact ofRat_zero
  | cons first rest => exact List.foldl_hom ofRat fun _ _ => ofRat_min ..

theorem ofRat_maxOver :
    (reduceOver max l fun i => ofRat (f i) : K) = ofRat (reduceOver max l f) := by
  cases l with
  | nil => exact ofRat_zero
  | cons first rest => exact List.foldl_hom ofRat fun _ _ => ofRat_max ..

theorem ofRat_argmaxOver [Inhabited I] :
    argmaxOver l (fun i => (ofRat (f i) : K)) = argmaxOver l f := by
  simp only [argmaxOver, ofRat_lt]

theorem ofRat_injective : Function.Injective (ofVector f : I → K) ↔ Function.Injective f := by
  simp only [Function.Injective, ofRat_eq]

end

/-! ## The definitions -/

section
variable {S : Type} [Fintype S] (P0 P1 : S → S → Rat) (ν m : S → Rat) (α : Rat) (x : S)

theorem ofRat_supNorm : (supNorm (ofVector m) : K) = ofRat (supNorm m) := by
  rw [supNorm, ofRat_zero]
  exact List.foldl_hom ofRat fun _ _ => by rw [ofRat_abs, ofRat_max]

theorem ofRat_vecMul : vecMul (ofVector m : S → K) (ofMatrix P0) = ofVector (vecMul m P0) := by
  funext y
  simp only [vecMul, ofVector, ofRat_mul, ofRat_sum]

theorem ofRat_higherPriorityMass :
    (higherPriorityMass (ofVector ν) (ofVector m) x : K) = ofRat (higherPriorityMass ν m x) := by
  simp only [higherPriorityMass, ofRat_zero (K := K), ofRat_lt, ofRat_ite, ofRat_sum]
  exact congrArg ofRat (sum_congr fun _ => by congr)

theorem ofRat_activateFraction : (activateFraction (ofVector ν) (ofRat α) (ofVector m) x : K) =
    ofRat (activateFraction ν α m x) := by
  simp only [activateFraction, ofRat_higherPriorityMass, ofRat_zero (K := K), ofRat_sub, ofRat_max,
    ofRat_min]

theorem ofRat_meanFieldMap :
    meanFieldMap (ofMatrix P0) (ofMatrix P1) (ofVector ν) (ofRat α : K) (ofVector m) =
      ofVector (meanFieldMap P0 P1 ν α m) := by
  funext y
  simp only [meanFieldMap, ofVector, ofRat_activateFraction, ofRat_sub, ofRat_mul, ofRat_add,
    ofRat_sum]

theorem ofRat_meanFieldIterate (t : Nat) :
    meanFieldIterate (meanFieldMap (ofMatrix P0) (ofMatrix P1) (ofVector ν) (ofRat α : K)) t
      (ofVector m) = ofVector (meanFieldIterate (meanFieldMap P0 P1 ν α) t m) := by
  induction t with
  | zero => rfl
  | succ t ih => rw [meanFieldIterate, ih, ofRat_meanFieldMap, meanFieldIterate]

theorem ofRat_isPriorityRegion :
    IsPriorityRegion (ofVector ν) (ofRat α : K) (ofVector m) x ↔ IsPriorityRegion ν α m x := by
  simp only [IsPriorityRegion, ofRat_higherPriorityMass, ofRat_add, ofRat_le, ofRat_lt]

theorem ofRat_activationProb : (meanFieldActivationProb (ofVector ν) (ofRat α) (ofVector m) x : K) =
    ofRat (meanFieldActivationProb ν α m x) := by
  simp only [meanFieldActivationProb, ofRat_activateFraction, ofRat_zero (K := K), ofRat_eq,
    ofRat_div, ofRat_ite]
  congr

theorem ofRat_localPolicy (active : Bool) :
    (meanFieldLocalPolicy (ofVector ν) (ofRat α) (ofVector m) x active : K) =
      ofRat (meanFieldLocalPolicy ν α m x active) := by
  simp only [meanFieldLocalPolicy, ofRat_activationProb, ofRat_one (K := K), ofRat_sub, ofRat_ite]

theorem ofRat_l1Norm : (l1Norm (ofVector m) : K) = ofRat (l1Norm m) := by
  simp only [l1Norm, ofRat_abs, ofRat_sum]

theorem ofRat_isDist : IsDist (ofVector m : S → K) ↔ IsDist m := by
  simp only [IsDist, ofRat_zero (K := K), ofRat_one (K := K), ofRat_sum, ofRat_le, ofRat_eq]

theorem ofRat_isTransitionMatrix (P : I → S → Rat) :
    IsTransitionMatrix (ofMatrix P : I → S → K) ↔ IsTransitionMatrix P :=
  forall_congr' fun x => ofRat_isDist (P x)

theorem ofRat_isNonDegenerate : IsNonDegenerateMeanField (ofVector ν) (ofRat α : K) (ofVector m) ↔
    IsNonDegenerateMeanField ν α m := by
  simp only [IsNonDegenerateMeanField, ofRat_higherPriorityMass, ofRat_zero (K := K), ofRat_sub,
    ofRat_lt]

end

/-! ## Many arms -/

section
variable (P0 P1 : Fin n → Fin n → Rat) (π : (Fin N → Fin n) → (Fin N → Bool) → Rat)
  (s : Fin N → Fin n)

/-- Multiplies without looking at `b` if `a` is 0. Most weights of a policy or a law are. -/
def lazyMul (a b : Rat) : Rat := if a.num = 0 then 0 else a * b

theorem ofRat_lazyMul (a b : Rat) : (ofRat a * ofRat b : K) = ofRat (lazyMul a b) := by
  rw [ofRat_mul, lazyMul]
  split <;> simp_all

/-- `rmabStep` in ℚ. -/
def ratStep (s' : Fin N → Fin n) : Rat := ∑ a : Fin N → Bool,
  lazyMul (π s a) (productOver elements fun j => if a j then P1 (s j) (s' j) else P0 (s j) (s' j))

/-- `rmabLaw` in ℚ. -/
def ratLaw : Nat → (Fin N → Fin n) → Rat
  | 0 => fun s' => if ∀ j, s' j = s j then 1 else 0
  | t + 1 => fun s' => ∑ u : Fin N → Fin n, lazyMul (ratLaw t u) (ratStep P0 P1 π u s')

theorem ofRat_rmabStep (s' : Fin N → Fin n) :
    (rmabStep (ofMatrix P0) (ofMatrix P1) (ofMatrix π) s s' : K) =
      ofRat (ratStep P0 P1 π s s') := by
  simp only [rmabStep, ratStep, ofRat_ite, ofRat_product, ofRat_lazyMul, ofRat_sum]

theorem ofRat_rmabLaw (t : Nat) : (rmabLaw (ofMatrix P0) (ofMatrix P1) (ofMatrix π) s t : _ → K) =
    ofVector (ratLaw P0 P1 π s t) := by
  induction t with
  | zero => simp only [rmabLaw, ratLaw, ofRat_zero (K := K), ofRat_one (K := K), ofRat_ite]
  | succ t ih => simp only [rmabLaw, ratLaw, ih, ofRat_rmabStep, ofRat_lazyMul, ofRat_sum]

theorem ofRat_isExchangeable (μ : (Fin N → Fin n) → Rat) :
    IsExchangeableDist (ofVector μ : _ → K) ↔ IsExchangeableDist μ := by
  simp only [IsExchangeableDist, ofRat_eq]

theorem ofRat_configuration : (configuration s : _ → K) = ofVector fun x => count s x / N := rfl

theorem ofRat_budget (α : Rat) :
    budget (ofRat α : K) N = (List.range N).countP fun k : Nat => (k + 1 : Rat) ≤ α * N := by
  simp only [budget, ofRat_mul, ofRat_le]

theorem ofRat_self (q : Rat) : ofRat q = q := by
  rw [ofRat]
  exact (Rat.mkRat_eq_div q.num q.den).symm.trans (Rat.mkRat_self q)

theorem ofRat_indexPolicy (ν : Fin n → Rat) (M : Nat) :
    indexPolicy (N := N) (ofVector ν : _ → K) M = ofMatrix (indexPolicy ν M) := by
  funext s a
  have ahead (x y) : decide ((ofRat (ν x) : K) < ofRat (ν y)) =
      @decide (ν x < ν y) (decidableLT ..) := decide_eq_decide.2 (ofRat_lt ..)
  simp only [indexPolicy, ofMatrix, ahead, ofRat_self]

end

end Exactrl
