import Exactrl.Contraction.Forms

/-!
# The checker of the certificate `contraction`

The starts whose orbits visit the same regions form a cell, on which `Φᵏ` is one matrix. A tree cuts
the simplex into such cells. The checker follows it in integers, and keeps that matrix and the forms
that bound the cell.
-/

namespace Exactrl.Contraction
noncomputable section

/-- Φ on each priority region, times a common denominator. Each list has an item for each state. -/
structure Pieces where
  /-- The common denominator. -/
  scale : Nat
  /-- The columns of the matrix that Φ is on the region. -/
  columns : List (List Form)
  /-- Not negative if the budget reaches the state. -/
  reaches : List Form
  /-- Not negative if the budget ends in the state or before it. -/
  ends : List Form

/-- A place in the tree. -/
structure Position where
  /-- The number of steps taken. -/
  steps : Nat
  /-- The columns of the product of their pieces. -/
  product : List Form
  /-- Forms that are not negative on the cell, the latest first. -/
  conditions : List Form

/-- Why the cell of a position needs no further look. -/
inductive Tree
  /-- Cuts it by whether the budget now ends by `state`. -/
  | split (state : Nat) (byThen later : Tree)
  /-- It is now in the region of `state`, and takes a step. -/
  | step (state : Nat) (next : Tree)
  /-- The steps so far shrink distances by `ρ` each. -/
  | contracts
  /-- It has no volume: a sum of conditions, each given by its place and a weight, is nowhere
  positive. The first of them is not the zero form. -/
  | impossible (place weight : Nat) (others : List (Nat × Nat))
  /-- Another theorem has dealt with it. This bounds the kernel's memory. -/
  | proved (place : Nat)

/-- The weighted sum of some of the conditions. -/
def weightedSum (conditions : List Form) (weights : List (Nat × Nat)) : Form :=
  List.rec [] (fun term _ rest => scaleAdd (.ofNat term.2) (item [] term.1 conditions) rest) weights

/-- Whether one of the first `n` coefficients is not 0. -/
def isNonzero (n : Nat) (g : Form) : Bool := (List.range n).any fun x => item 0 x g != 0

/-- Whether `g` is one of the conditions, or is not negative on the whole simplex. -/
def isImplied (conditions : List Form) (g : Form) : Bool :=
  forceEach forceInt g fun g => (conditions.take 2).any (same g) || g.all (0 ≤ ·)

/-- Whether a product of `k` pieces stretches distances by `factor * ρᵏ` at most. -/
def isNarrow (n scale : Nat) (factor ρ : Rat) (k : Nat) (product : List Form) : Bool :=
  (spread n product : Rat) ≤ 2 * (factor * ρ ^ k * (scale : Rat) ^ k)

/-- Whether the tree shows the Lipschitz constant `L * ρᵗ` for `Φᵗ`, from the position that the last
three arguments give. It may rely on the positions in `known`. -/
def check (n : Nat) (pieces : Pieces) (L ρ : Rat) (known : List Position) (tree : Tree) :
    Nat → List Form → List Form → Bool :=
  tree.rec
    (split := fun state _ _ byThen later k product conditions =>
      forceEach forceInt (combine n (item [] state pieces.ends) product) fun ends =>
      forceEach forceInt (scaleAdd (-1) ends []) fun goesOn =>
        (!isNonzero n ends || byThen k product (ends :: conditions)) &&
          later k product (goesOn :: conditions))
    (step := fun state _ next k product conditions =>
      Nat.blt state n &&
      isImplied conditions (combine n (item [] state pieces.reaches) product) &&
      isImplied conditions (combine n (item [] state pieces.ends) product) &&
      forceEach (forceEach forceInt) ((List.range n).map fun y =>
        combine n (item [] y (item [] state pieces.columns)) product) fun product =>
      forceNat (k + 1) fun k => isNarrow n pieces.scale L ρ k product && next k product conditions)
    (contracts := fun k product _ => Nat.blt 0 k && isNarrow n pieces.scale 1 ρ k product)
    (impossible := fun place weight others _ _ conditions =>
      Nat.blt 0 weight && isNonzero n (item [] place conditions) &&
        (weightedSum conditions ((place, weight) :: others)).all (· ≤ 0))
    (proved := fun place k product conditions =>
      known[place]?.any fun other => other.steps = k && other.product = product &&
        other.conditions.all fun g => conditions.any (same g))

/-- No step taken, and the whole simplex. -/
def start (n : Nat) : Position :=
  ⟨0, (List.range n).map fun y => (List.range n).map fun x => if x = y then 1 else 0, []⟩

end
end Exactrl.Contraction
