import Exactrl.Attractor
import Exactrl.Contraction.Cells
import Exactrl.Contraction.Checker

/-!
# A tree that passes the check proves a rate of convergence

By induction on `T`, `φᵀ` has the Lipschitz constant `L ρᵀ`. Follow the tree from its root. A cell
that is reached after `T` steps has that constant by its spread. One that ends sooner, after `k`
steps, shrinks by `ρᵏ`, and the other `T - k` steps are covered by the induction.
-/

namespace Exactrl.Contraction
open Lean.Grind Std
attribute [local instance] Semiring.natCast Ring.intCast

variable {K : Type} [OrderedField K] {n : Nat}

/-- The pieces are those of `φ`, and the constants are in range. -/
structure Describes (pieces : Pieces) (φ : (Fin n → K) → Fin n → K) (L ρ : Rat) : Prop where
  /-- The denominator is one. -/
  scale_pos : 0 < pieces.scale
  /-- The bound holds before the first step. -/
  one_le : 1 ≤ L
  /-- The rate is not negative. -/
  rate_nonneg : 0 ≤ ρ
  /-- `φ` keeps distributions. -/
  keeps : ∀ m, IsDist m → IsDist (φ m)
  /-- On each closed region, `φ` is that region's matrix. -/
  piece : ∀ (x : Fin n) m, IsDist m →
    0 ≤ value (item [] x pieces.reaches) m → 0 ≤ value (item [] x pieces.ends) m →
    ∀ y : Fin n, value (item [] y (item [] x pieces.columns)) m = (pieces.scale : K) * φ m y

/-- The position tells the truth about the set `D`. -/
structure Position.Fits (position : Position) (scale : Nat) (φ : (Fin n → K) → Fin n → K)
    (D : (Fin n → K) → Prop) : Prop where
  /-- `D` is a cell. -/
  cell : IsCell D
  /-- It meets the conditions. -/
  meets : ∀ m, D m → ∀ g ∈ position.conditions, 0 ≤ value g m
  /-- On it, the steps so far are the product. -/
  image : ∀ m, D m → ∀ y : Fin n, value (item [] y position.product) m =
    (scale : K) ^ position.steps * meanFieldIterate φ position.steps m y

/-- The step of the induction, on every cell that fits the position. -/
def Position.IsSettled (position : Position) (scale : Nat) (φ : (Fin n → K) → Fin n → K)
    (L ρ : Rat) : Prop :=
  ∀ T, position.steps < T →
    (∀ t < T, Lipschitz IsDist (meanFieldIterate φ t) (ofRat (L * ρ ^ t))) →
    ∀ D, position.Fits scale φ D → Lipschitz D (meanFieldIterate φ T) (ofRat (L * ρ ^ T))

variable {pieces : Pieces} {φ : (Fin n → K) → Fin n → K} {L ρ : Rat} {D : (Fin n → K) → Prop}
  {k scale : Nat} {product conditions : List Form}

theorem isNonzero_iff (g : Form) : isNonzero n g ↔ ¬ ∀ x : Fin n, item 0 x g = 0 := by
  simp [isNonzero, Fin.forall_iff]

theorem Describes.bound_nonneg (model : Describes pieces φ L ρ) (t : Nat) :
    (0 : K) ≤ ofRat (L * ρ ^ t) :=
  ofRat_nonneg (Rat.mul_nonneg (Rat.le_trans (by decide) model.one_le)
    (Rat.pow_nonneg model.rate_nonneg))

theorem Describes.power_pos (model : Describes pieces φ L ρ) (k : Nat) :
    0 < (pieces.scale : K) ^ k :=
  pow_pos (OrderedRing.pos_natCast_of_pos _ model.scale_pos) k

namespace Position.Fits

theorem cut (fits : Fits ⟨k, product, conditions⟩ scale φ D) {g : Form} (cell : IsCell (cut D g)) :
    Fits ⟨k, product, g :: conditions⟩ scale φ (cut D g) :=
  ⟨cell, fun m hm => List.forall_mem_cons.2 ⟨hm.2, fits.meets m hm.1⟩,
    fun m hm => fits.image m hm.1⟩

theorem value_combine (fits : Fits ⟨k, product, conditions⟩ scale φ D) {m} (hm : D m) (g : Form) :
    value (combine n g product) m = (scale : K) ^ k * value g (meanFieldIterate φ k m) := by
  rw [Contraction.value_combine, funext (fits.image m hm), value_scale]

theorem nonneg_of_isImplied (model : Describes pieces φ L ρ)
    (fits : Fits ⟨k, product, conditions⟩ pieces.scale φ D) {m} (hm : D m) {g : Form}
    (implied : isImplied conditions (combine n g product)) :
    0 ≤ value g (meanFieldIterate φ k m) := by
  apply (Field.IsOrdered.mul_le_mul_iff_of_pos_left (model.power_pos k)).1
  rw [← fits.value_combine hm, Semiring.mul_zero]
  rw [isImplied, forceForm_eq, Bool.or_eq_true, List.any_eq_true] at implied
  obtain ⟨condition, recent, equal⟩ | everywhere := implied
  · rw [eq_of_same equal]
    exact fits.meets m hm _ (List.mem_of_mem_take recent)
  · exact value_nonneg everywhere (fits.cell.isDist m hm)

theorem step (model : Describes pieces φ L ρ)
    (fits : Fits ⟨k, product, conditions⟩ pieces.scale φ D) (x : Fin n)
    (reaches : isImplied conditions (combine n (item [] x pieces.reaches) product))
    (ends : isImplied conditions (combine n (item [] x pieces.ends) product)) :
    Fits ⟨k + 1, (List.range n).map fun y =>
      combine n (item [] y (item [] x pieces.columns)) product, conditions⟩ pieces.scale φ D := by
  refine ⟨fits.cell, fits.meets, fun m hm y => ?_⟩
  rw [item_eq, List.getD_eq_getElem?_getD, List.getElem?_map, List.getElem?_range y.isLt,
    Option.map_some, Option.getD_some, fits.value_combine hm,
    model.piece x _ (iterate_keeps model.keeps (fits.cell.isDist m hm) k)
      (fits.nonneg_of_isImplied model hm reaches) (fits.nonneg_of_isImplied model hm ends),
    Semiring.pow_succ, Semiring.mul_assoc]
  rfl

theorem lipschitz (model : Describes pieces φ L ρ)
    (fits : Fits ⟨k, product, conditions⟩ pieces.scale φ D) {factor : Rat}
    (narrow : isNarrow n pieces.scale factor ρ k product) :
    Lipschitz D (meanFieldIterate φ k) (ofRat (factor * ρ ^ k)) := by
  refine lipschitz_of_spread (model.power_pos k) fits.cell.isDist fits.image ?_
  simp only [ofRat_nat (K := K), ofRat_two (K := K), ofRat_pow, ofRat_mul, ofRat_le]
  exact of_decide_eq_true narrow

/-- Farkas: if a sum of conditions is nowhere positive, each of them is 0 on the whole cell. -/
theorem vanishes (fits : Fits ⟨k, product, conditions⟩ scale φ D) {place weight others}
    (positive : 0 < weight)
    (nowhere : (weightedSum conditions ((place, weight) :: others)).all (· ≤ 0)) {m} (hm : D m) :
    value (item [] place conditions) m = 0 := by
  have each (i) : 0 ≤ value (item [] i conditions) m := by
    have := value_nil m
    have := fits.meets m hm
    rw [item_eq]
    by_cases i < conditions.length <;> grind
  have cons (i w rest) : value (weightedSum conditions ((i, w) :: rest)) m =
      (w : K) * value (item [] i conditions) m + value (weightedSum conditions rest) m := by
    rw [← Ring.intCast_natCast]
    exact value_scaleAdd ..
  have rest : 0 ≤ value (weightedSum conditions others) m := by
    clear nowhere
    induction others with
    | nil => exact le_of_eq (value_nil m).symm
    | cons term others ih =>
      rw [cons term.1 term.2]
      have := OrderedRing.mul_nonneg (OrderedRing.natCast_nonneg (a := term.2)) (each term.1)
      clear cons each
      generalize (term.2 : K) * _ = product at this
      grind
  have total := value_nonpos nowhere (fits.cell.isDist m hm)
  have strict := OrderedRing.mul_pos (b := value (item [] place conditions) m)
    (OrderedRing.pos_natCast_of_pos weight positive)
  have := each place
  rw [cons] at total
  clear cons each
  generalize (weight : K) = w at total strict
  grind

end Position.Fits

/-- A contracting prefix, and then the rest of the steps. -/
theorem lipschitz_of_prefix (model : Describes pieces φ L ρ) (cell : IsCell D) {rest : Nat}
    (first : Lipschitz D (meanFieldIterate φ k) (ofRat (1 * ρ ^ k)))
    (after : Lipschitz IsDist (meanFieldIterate φ rest) (ofRat (L * ρ ^ rest))) :
    Lipschitz D (meanFieldIterate φ (k + rest)) (ofRat (L * ρ ^ (k + rest))) := by
  intro u v hu hv
  have isDist {m} (hm : D m) := iterate_keeps model.keeps (cell.isDist m hm) k
  rw [iterate_add, iterate_add, show L * ρ ^ (k + rest) = L * ρ ^ rest * (1 * ρ ^ k) by grind,
    ← ofRat_mul, Semiring.mul_assoc]
  exact le_trans (after _ _ (isDist hu) (isDist hv))
    (OrderedRing.mul_le_mul_of_nonneg_left (first u v hu hv) (model.bound_nonneg rest))

/-- The checker is sound. -/
theorem settled_of_check (model : Describes pieces φ L ρ) {known : List Position}
    (settled : ∀ other ∈ known, other.IsSettled pieces.scale φ L ρ) (tree : Tree)
    {position : Position}
    (passes : check n pieces L ρ known tree position.steps position.product position.conditions) :
    position.IsSettled pieces.scale φ L ρ := by
  obtain ⟨k, product, conditions⟩ := position
  intro T early earlier D fits
  induction tree generalizing k product conditions D with
  | split state byThen later ihByThen ihLater =>
    simp only [check, forceForm_eq, Bool.and_eq_true, Bool.or_eq_true] at passes ihByThen ihLater
    generalize combine n (item [] state pieces.ends) product = ends at passes
    refine lipschitz_of_cut fits.cell (g := ends) (opposite := scaleAdd (-1) ends [])
      (fun m => by rw [value_scaleAdd, value_nil]; grind) (fun cell ⟨m, positive⟩ => ?_)
      fun cell => ihLater _ _ _ passes.2 early _ (fits.cut cell)
    have nonzero : isNonzero n ends :=
      (isNonzero_iff ends).2 fun zero => Std.lt_irrefl (value_of_zero zero m ▸ positive)
    exact ihByThen _ _ _ (passes.1.resolve_left (by simp [nonzero])) early _ (fits.cut cell)
  | step state next ih =>
    simp only [check, forceForms_eq, forceNat_eq, Bool.and_eq_true, Nat.blt_eq] at passes ih
    obtain ⟨⟨⟨isState, reaches⟩, ends⟩, narrow, passes⟩ := passes
    have fits := fits.step model ⟨state, isState⟩ reaches ends
    by_cases last : k + 1 = T
    · exact last ▸ fits.lipschitz model narrow
    · exact ih _ _ _ passes (Nat.lt_of_le_of_ne early last) D fits
  | contracts =>
    simp only [check, Bool.and_eq_true, Nat.blt_eq] at passes early
    obtain ⟨rest, rfl⟩ : ∃ rest, T = k + rest := ⟨T - k, by omega⟩
    exact lipschitz_of_prefix model fits.cell (fits.lipschitz model passes.2)
      (earlier rest (by omega))
  | impossible place weight others =>
    simp only [check, Bool.and_eq_true, Nat.blt_eq, isNonzero_iff] at passes
    exact absurd (fits.cell.volume _ fun _ => fits.vanishes passes.1.1 passes.2) passes.1.2
  | proved place =>
    simp only [check, Option.any_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true,
      List.any_eq_true] at passes
    obtain ⟨other, found, ⟨rfl, rfl⟩, implied⟩ := passes
    refine settled other (List.mem_of_getElem? found) T early earlier D
      ⟨fits.cell, fun m hm g needed => ?_, fits.image⟩
    obtain ⟨condition, member, equal⟩ := implied g needed
    exact eq_of_same equal ▸ fits.meets m hm condition member

theorem start_fits : (start n).Fits scale φ IsDist := by
  refine ⟨isCell_simplex, by simp [start], fun m _ y => ?_⟩
  rw [start, Semiring.pow_zero, Semiring.one_mul, meanFieldIterate, ← sum_single y m]
  refine sum_congr fun x => ?_
  simp [item_eq, Fin.ext_iff]
  split <;> grind

/-- The soundness of the certificate `contraction`. -/
theorem converges_of_settled {C : Rat} (model : Describes pieces φ (C / 2) ρ)
    (settled : (start n).IsSettled pieces.scale φ (C / 2) ρ) {point : Fin n → K}
    (isDist : IsDist point) (fixed : φ point = point) (m : Fin n → K) (hm : IsDist m) (t : Nat) :
    dist (meanFieldIterate φ t m) point ≤ ofRat C * ofRat ρ ^ t := by
  have shrinks : Lipschitz IsDist (meanFieldIterate φ t) (ofRat (C / 2 * ρ ^ t)) := by
    induction t using Nat.strongRecOn with | _ t earlier =>
    cases t with
    | zero =>
      intro u v _ _
      have := OrderedRing.mul_le_mul_of_nonneg_right ((ofRat_le (K := K) ..).2 model.one_le)
        (dist_nonneg u v)
      rwa [← ofRat_one, Semiring.one_mul, ← Rat.mul_one (C / 2), ← Rat.pow_zero ρ] at this
    | succ t => exact settled _ t.succ_pos earlier _ start_fits
  refine le_trans (dist_fixedPoint_le (model.bound_nonneg t) isDist fixed shrinks hm) ?_
  rw [ofRat_two (K := K), ofRat_pow, ofRat_mul, ofRat_mul, ofRat_le]
  grind

end Exactrl.Contraction
