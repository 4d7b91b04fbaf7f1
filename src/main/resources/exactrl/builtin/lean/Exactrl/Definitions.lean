/-!
# The definitions

This file and the statement of a theorem are all that a reader must trust. It has no proofs of its
own and imports nothing. Vectors are functions, and a matrix acts on them from the right.
-/

namespace Exactrl
open Lean.Grind Std

/-! ## Numbers and finite sums -/

/-- A linearly ordered field, such as ℚ or ℝ. As everywhere in Lean, `x / 0 = 0`. -/
class OrderedField (K : Type) extends
    Field K, LE K, LT K, LawfulOrderLT K, IsLinearOrder K, OrderedRing K where
  /-- Lets the kernel compare rationals. Any field has it, by the excluded middle. -/
  decidableLE : DecidableLE K

attribute [local instance] Semiring.natCast Ring.intCast

/-- No number is infinitely large. This holds in ℚ and ℝ. -/
class Archimedean (K : Type) [OrderedField K] : Prop where
  /-- Some natural number is larger. -/
  exists_nat_gt (a : K) : ∃ k : Nat, a < (k : K)

/-- A finite type. -/
class Fintype (S : Type) where
  /-- Each element, once. -/
  elements : List S
  /-- None is missing. -/
  complete (x : S) : x ∈ elements
  /-- None is repeated. -/
  nodup : elements.Nodup

export Fintype (elements)

instance {n : Nat} : Fintype (Fin n) := ⟨List.finRange n, List.mem_finRange, List.nodup_finRange n⟩

variable {K : Type} [OrderedField K] {S : Type} [Fintype S] {I A : Type} {n N : Nat}

instance : DecidableLE K := OrderedField.decidableLE
instance decidableLT : DecidableLT K := fun a b => decidable_of_iff (¬ b ≤ a) Std.not_le
instance (priority := low) : DecidableEq K := fun a b => decidable_of_iff (a ≤ b ∧ b ≤ a) (by grind)

/-- The sum over a list, from first to last. -/
def sumOver [Add A] [OfNat A 0] (indices : List I) (f : I → A) : A :=
  indices.foldl (fun total i => total + f i) 0

/-- The product over a list, from first to last. -/
def productOver [Mul A] [OfNat A 1] (indices : List I) (f : I → A) : A :=
  indices.foldl (fun total i => total * f i) 1

/-- The sum over a finite type. -/
scoped macro "∑ " x:ident " : " type:term ", " body:term:67 : term =>
  `(sumOver elements fun $x : $type => $body)

/-- The smaller of two numbers. -/
def min (a b : K) : K := if b < a then b else a

/-- The larger of two numbers. -/
def max (a b : K) : K := if a < b then b else a

/-- The absolute value. -/
def abs (a : K) : K := if a < 0 then -a else a

/-- The largest absolute value of an entry, or 0 if there is none. -/
def supNorm (v : S → K) : K := elements.foldl (fun largest x => max largest (abs (v x))) 0

/-- A row vector times a matrix. -/
def vecMul (v : S → K) (M : S → S → K) : S → K := fun y => ∑ x : S, v x * M x y

/-- `M` to the power of `t`. -/
def matrixPower [DecidableEq S] (M : S → S → K) : Nat → S → S → K
  | 0 => fun x y => if x = y then 1 else 0
  | t + 1 => fun x => vecMul (matrixPower M t x) M

/-! ## The 13 mean-field definitions

`ν` gives each state's priority, `α` is the budget and `m` the mass. `P0` moves a passive arm and
`P1` an active one. None of them is assumed to be a probability. -/

/-- The mass of the states whose priority is strictly above that of `x`. -/
def higherPriorityMass (ν m : S → K) (x : S) : K := ∑ y : S, if ν x < ν y then m y else 0

/-- The budget that is left for `x`, as far as its mass can take it. -/
def activateFraction (ν : S → K) (α : K) (m : S → K) (x : S) : K :=
  min (m x) (max 0 (α - higherPriorityMass ν m x))

/-- Φ: the mass after one step. -/
def meanFieldMap (P0 P1 : S → S → K) (ν : S → K) (α : K) (m : S → K) : S → K := fun y =>
  ∑ x : S, ((m x - activateFraction ν α m x) * P0 x y + activateFraction ν α m x * P1 x y)

/-- The budget runs out in `x`. -/
def IsPriorityRegion (ν : S → K) (α : K) (m : S → K) (x : S) : Prop :=
  higherPriorityMass ν m x ≤ α ∧ α < higherPriorityMass ν m x + m x

/-- The share of the mass in `x` that is active. -/
def meanFieldActivationProb (ν : S → K) (α : K) (m : S → K) (x : S) : K :=
  if m x = 0 then 0 else activateFraction ν α m x / m x

/-- The weight of an action in `x`. -/
def meanFieldLocalPolicy (ν : S → K) (α : K) (m : S → K) (x : S) (active : Bool) : K :=
  if active then meanFieldActivationProb ν α m x else 1 - meanFieldActivationProb ν α m x

/-- The weight of a step of `N` arms from `s` to `s'`, under the policy `π`. -/
def rmabStep [Fintype (Fin N → Bool)] (P0 P1 : S → S → K) (π : (Fin N → S) → (Fin N → Bool) → K)
    (s s' : Fin N → S) : K :=
  ∑ a : Fin N → Bool,
    π s a * productOver elements fun j => if a j then P1 (s j) (s' j) else P0 (s j) (s' j)

/-- The weight of each joint state, `t` steps after `start`. -/
def rmabLaw [DecidableEq S] [Fintype (Fin N → Bool)] [Fintype (Fin N → S)] (P0 P1 : S → S → K)
    (π : (Fin N → S) → (Fin N → Bool) → K) (start : Fin N → S) : Nat → (Fin N → S) → K
  | 0 => fun s => if ∀ j, s j = start j then 1 else 0
  | t + 1 => fun s' => ∑ s : Fin N → S, rmabLaw P0 P1 π start t s * rmabStep P0 P1 π s s'

/-- The sum of the absolute values. -/
def l1Norm (v : S → K) : K := ∑ x : S, abs (v x)

/-- A probability distribution. -/
def IsDist (μ : S → K) : Prop := (∀ x, 0 ≤ μ x) ∧ ∑ x : S, μ x = 1

/-- No permutation of the arms changes `μ`. An injective `σ` is a permutation. -/
def IsExchangeableDist (μ : (Fin N → I) → K) : Prop :=
  ∀ σ : Fin N → Fin N, (∀ i j, σ i = σ j → i = j) → ∀ p : Fin N → I, μ (p ∘ σ) = μ p

/-- The budget runs out strictly inside some state. -/
def IsNonDegenerateMeanField (ν : S → K) (α : K) (m : S → K) : Prop :=
  ∃ x, 0 < m x ∧ 0 < α - higherPriorityMass ν m x ∧ α - higherPriorityMass ν m x < m x

/-- The powers of `M` shrink the vectors that sum to 0 at a geometric rate. -/
def IsStableOnTangent [DecidableEq S] (M : S → S → K) : Prop :=
  ∃ C ρ : K, 0 ≤ C ∧ 0 ≤ ρ ∧ ρ < 1 ∧ ∀ v : S → K, ∑ x : S, v x = 0 →
    ∀ t, supNorm (vecMul v (matrixPower M t)) ≤ C * ρ ^ t * supNorm v

/-! ## What certificates are about -/

/-- Each row is a distribution. -/
def IsTransitionMatrix (P : I → S → K) : Prop := ∀ x, IsDist (P x)

/-- `φ`, applied `t` times. -/
def meanFieldIterate (φ : A → A) : Nat → A → A
  | 0, m => m
  | t + 1, m => φ (meanFieldIterate φ t m)

/-- `point` is fixed, and all distributions approach it, in a time that is the same for all. -/
def IsUniformGlobalAttractor (φ : (S → K) → S → K) (point : S → K) : Prop :=
  φ point = point ∧ ∀ ε > 0, ∃ T, ∀ t ≥ T, ∀ m, IsDist m →
    supNorm (fun x => meanFieldIterate φ t m x - point x) < ε

/-- The expected reward of an MDP in `T` steps from the state `s`. The policy `π` weighs the actions
of a state, and sees the `history` of states and actions. -/
def expectedReward (actions : S → Nat) (P : S → Nat → S → K) (r : S → Nat → K)
    (π : List (S × Nat) → S → Nat → K) : (T : Nat) → (history : List (S × Nat)) → (s : S) → K
  | 0, _, _ => 0
  | T + 1, history, s => ∑ a : Fin (actions s), π history s a *
      (r s a + ∑ y : S, P s a y * expectedReward actions P r π T ((s, a.val) :: history) y)

/-! ## Data -/

/-- A rational number in `K`. -/
def ofRat (q : Rat) : K := (q.num : K) / (q.den : K)

/-- A rational vector in `K`. -/
abbrev ofVector (v : I → Rat) : I → K := fun x => ofRat (v x)

/-- A rational matrix in `K`. -/
abbrev ofMatrix (M : I → A → Rat) : I → A → K := fun x y => ofRat (M x y)

/-- The vector with these entries. -/
def vector [Inhabited A] (entries : List A) : Fin n → A := fun x => entries.getD x default

/-- The matrix with these rows. -/
def matrix [Inhabited A] (rows : List (List A)) : Fin n → Fin n → A :=
  fun x => vector (rows.getD x [])

/-- The place of a tuple in lexicographic order. -/
def rank (s : Fin N → Fin n) : Nat := elements.foldl (fun before j => before * n + s j) 0

/-- The vector over joint states with these entries. -/
def jointVector (entries : List Rat) (s : Fin N → Fin n) : Rat := entries.getD (rank s) 0

/-- The policy with a row for each joint state, and a column for each joint action. -/
def policyTable (rows : List (List Rat)) (s : Fin N → Fin n) (a : Fin N → Bool) : Rat :=
  jointVector (rows.getD (rank s) []) fun j => if a j then (1 : Fin 2) else 0

/-! ## The functions of the claim language -/

/-- Takes `start` through one `step` for each index. -/
def fold (indices : List I) (start : A) (step : A → I → A) : A := indices.foldl step start

/-- Combines the values from first to last, as with `min`. It is 0 over nothing. -/
def reduceOver [OfNat A 0] (combine : A → A → A) (indices : List I) (f : I → A) : A :=
  match indices with
  | [] => 0
  | first :: rest => rest.foldl (fun result i => combine result (f i)) (f first)

/-- The first index with the largest value. -/
def argmaxOver [Inhabited I] [LT A] [DecidableLT A] (indices : List I) (f : I → A) : I :=
  indices.foldl (fun best i => if f best < f i then i else best) (indices.headD default)

/-- The number of arms that are in `x`. -/
def count (s : Fin N → Fin n) (x : Fin n) : Nat := elements.countP fun j => s j = x

/-- The share of the arms in each state. -/
def configuration (s : Fin N → Fin n) : Fin n → K := fun x => ofRat (count s x / N)

/-- ⌊αN⌋, kept within 0..N. -/
def budget (α : K) (N : Nat) : Nat :=
  (List.range N).countP fun k : Nat => ofRat (k + 1) ≤ α * ofRat N

/-- Each state gets what higher priorities leave of `M` arms; all such actions weigh the same. -/
def indexPolicy [Fintype (Fin N → Bool)] (ν : Fin n → K) (M : Nat) (s : Fin N → Fin n)
    (a : Fin N → Bool) : K :=
  let ahead (x : Fin n) : Nat := elements.countP fun j => ν x < ν (s j)
  let serves (a : Fin N → Bool) : Bool := elements.all fun x =>
    (elements.countP fun j => s j = x ∧ a j) = Nat.min (count s x) (M - ahead x)
  ofRat (if serves a then 1 / (elements.countP serves : Nat) else 0)

end Exactrl
