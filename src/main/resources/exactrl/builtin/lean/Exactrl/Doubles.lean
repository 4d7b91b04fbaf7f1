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
