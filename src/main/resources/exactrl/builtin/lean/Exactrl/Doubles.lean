import Exactrl.Definitions

/-!
# The definitions in IEEE doubles

Rounding makes the order of a sum matter. This file fixes the order that exactrl's manual documents,
and a theorem about `Float` rests on it as well as on `Definitions`. Equality is `==`, under which
the two zeros are equal and NaN equals nothing.
-/

namespace Exactrl.Double

variable {n : Nat}

/-- The smaller number, or NaN if either is. -/
def min (a b : Float) : Float := if a ≤ b then a else if b ≤ a then b else a + b

/-- The larger number, or NaN if either is. -/
def max (a b : Float) : Float := if b ≤ a then a else if a ≤ b then b else a + b

/-- The absolute value. -/
def abs (a : Float) : Float := max a (0 - a)

/-- The claim language's quotient, in which `x / 0` is 0. -/
def divide (a b : Float) : Float := if b == 0 then 0 else a / b

/-- The largest absolute value of an entry. -/
def supNorm (v : Fin n → Float) : Float := reduceOver max elements fun x => abs (v x)

/-- A row vector times a matrix. -/
def vecMul (v : Fin n → Float) (M : Fin n → Fin n → Float) (y : Fin n) : Float :=
  ∑ x : Fin n, v x * M x y

/-- The states from the highest priority down, the lower state first among equals. -/
def byPriority (ν : Fin n → Float) : List (Fin n) :=
  elements.foldl (init := []) fun sorted x =>
    sorted.filter (fun y => ¬ ν y < ν x) ++ x :: sorted.filter fun y => ν y < ν x

/-- Adds the masses in the order of service. -/
def higherPriorityMass (ν m : Fin n → Float) (x : Fin n) : Float :=
  sumOver ((byPriority ν).filter fun y => ν x < ν y) m

/-- As in `Definitions`. -/
def activateFraction (ν : Fin n → Float) (α : Float) (m : Fin n → Float) (x : Fin n) : Float :=
  min (m x) (max 0 (α - higherPriorityMass ν m x))

/-- Adds all the passive terms, and then the active ones. -/
def meanFieldMap (P0 P1 : Fin n → Fin n → Float) (ν : Fin n → Float) (α : Float)
    (m : Fin n → Float) (y : Fin n) : Float :=
  fold elements (∑ x : Fin n, (m x - activateFraction ν α m x) * P0 x y)
    fun total x => total + activateFraction ν α m x * P1 x y

/-- As in `Definitions`. -/
abbrev IsPriorityRegion (ν : Fin n → Float) (α : Float) (m : Fin n → Float) (x : Fin n) : Prop :=
  higherPriorityMass ν m x ≤ α ∧ α < higherPriorityMass ν m x + m x

/-- As in `Definitions`. -/
def meanFieldActivationProb (ν : Fin n → Float) (α : Float) (m : Fin n → Float) (x : Fin n) :
    Float :=
  divide (activateFraction ν α m x) (m x)

/-- As in `Definitions`. -/
def meanFieldLocalPolicy (ν : Fin n → Float) (α : Float) (m : Fin n → Float) (x : Fin n)
    (active : Bool) : Float :=
  if active then meanFieldActivationProb ν α m x else 1 - meanFieldActivationProb ν α m x

/-- As in `Definitions`. -/
abbrev IsNonDegenerateMeanField (ν : Fin n → Float) (α : Float) (m : Fin n → Float) : Prop :=
  ∃ x, 0 < m x ∧ 0 < α - higherPriorityMass ν m x ∧ α - higherPriorityMass ν m x < m x

/-! Stability quantifies over real numbers, so in doubles it is a test: that of Schur and Cohn. A
polynomial is the list of its coefficients, the highest power first. -/

/-- The characteristic polynomial of the first `size` rows and columns, by Berkowitz's method. -/
def characteristicPolynomial (A : Nat → Nat → Float) : (size : Nat) → List Float
  | 0 => [1]
  | k + 1 =>
    let times (v : List Float) (y : Nat) := sumOver (List.range k) fun x => v.getD x 0 * A x y
    let walk (j : Nat) :=
      meanFieldIterate (fun v => (List.range k).map (times v)) j ((List.range k).map (A k))
    let series := 1 :: (0 - A k k) :: (List.range k).map fun j => 0 - times (walk j) k
    (List.range (k + 2)).map fun j => sumOver (List.range (k + 1)) fun i =>
      (characteristicPolynomial A k).getD i 0 * if i ≤ j then series.getD (j - i) 0 else 0

/-- Whether all roots of a monic polynomial are found inside the unit circle. -/
def passesSchurCohn : (degree : Nat) → List Float → Bool
  | 0, _ => true
  | k + 1, p =>
    let constant := p.getD (k + 1) 0
    let lowered (i : Nat) := p.getD i 0 - p.getD (k + 1 - i) 0 * constant
    abs constant < 1 && passesSchurCohn k ((List.range (k + 1)).map fun i => lowered i / lowered 0)

/-- The test on `M`, or on its part that moves the vectors that sum to 0 if the row sums agree. -/
def isFoundStable (M : Fin n → Fin n → Float) : Bool :=
  let A (x y : Nat) := if h : x < n ∧ y < n then M ⟨x, h.1⟩ ⟨y, h.2⟩ else 0
  let rowSum (x : Nat) := sumOver (List.range n) (A x)
  let last := n - 1
  if (List.range last).all fun x => rowSum x == rowSum last then
    passesSchurCohn last (characteristicPolynomial (fun x y => A x y - A last y) last)
  else passesSchurCohn n (characteristicPolynomial A n)

/-- What doubles make of the definition. -/
abbrev IsStableOnTangent (M : Fin n → Fin n → Float) : Prop := isFoundStable M

variable {S I : Type} [Fintype S]

/-- As in `Definitions`. -/
def l1Norm (v : S → Float) : Float := ∑ x : S, abs (v x)

/-- As in `Definitions`. -/
abbrev IsDist (μ : S → Float) : Prop := (∀ x, 0 ≤ μ x) ∧ ∑ x : S, μ x == 1

/-- As in `Definitions`. -/
abbrev IsTransitionMatrix (P : I → S → Float) : Prop := ∀ x, IsDist (P x)

/-- No two entries are equal. -/
abbrev IsDistinct (v : Fin n → Float) : Prop := ∀ x y, v x == v y → x = y

end Exactrl.Double
