/-!
# Integer linear forms, written for the kernel

The kernel evaluates lazily, and is slow on pattern matching and on instances. So these functions
call recursors and the primitives of `Nat` directly, and `force` evaluates a value before it is
used twice. The theorems below say what each one is, and no other file looks inside them.
-/

namespace Exactrl.Contraction
noncomputable section

/-- The coefficients of a linear form. Those past the end are 0. -/
abbrev Form := List Int

variable {A : Type}

/-! ## Strict evaluation -/

/-- `next x`, with `x` evaluated first. -/
def forceNat (x : Nat) (next : Nat → Bool) : Bool := Nat.rec (next 0) (fun p _ => next p.succ) x

/-- `next x`, with `x` evaluated first. -/
def forceInt (x : Int) (next : Int → Bool) : Bool :=
  Int.rec (forceNat · fun p => next (.ofNat p)) (forceNat · fun p => next (.negSucc p)) x

/-- Forces each item of a list. -/
def forceEach (force : A → (A → Bool) → Bool) (items : List A) : (List A → Bool) → Bool :=
  List.rec (fun next => next [])
    (fun item _ forceRest next => force item fun item => forceRest fun rest => next (item :: rest))
    items

theorem forceNat_eq (x next) : forceNat x next = next x := by cases x <;> rfl

theorem forceEach_eq {force : A → (A → Bool) → Bool} (h : ∀ a next, force a next = next a)
    (items next) : forceEach force items next = next items := by
  induction items generalizing next with
  | nil => rfl
  | cons item rest ih => exact (h _ _).trans (ih _)

theorem forceForm_eq (form next) : forceEach forceInt form next = next form :=
  forceEach_eq (fun x _ => by cases x <;> simp only [forceInt, forceNat_eq]) form next

theorem forceForms_eq (forms next) : forceEach (forceEach forceInt) forms next = next forms :=
  forceEach_eq forceForm_eq forms next

/-! ## Lists -/

/-- The first item, or `none` for the empty list. -/
def head (none : A) (items : List A) : A := List.rec none (fun first _ _ => first) items

/-- All but the first item. -/
def tail (items : List A) : List A := List.rec [] (fun _ rest _ => rest) items

/-- Item `i`, or `none` past the end. -/
def item (none : A) (i : Nat) : List A → A :=
  Nat.rec (head none) (fun _ previous items => previous (tail items)) i

theorem item_eq (none : A) (i items) : item none i items = items.getD i none := by
  induction i generalizing items with
  | zero => cases items <;> rfl
  | succ i ih => cases items <;> exact (ih _).trans (by simp [tail])

theorem item_of_all {form : Form} {p : Int → Bool} (all : form.all p) (zero : p 0) (i) :
    p (item 0 i form) := by
  rw [item_eq]; grind

/-! ## Integers -/

/-- `a - b`. -/
def subNat (a b : Nat) : Int :=
  Bool.rec (.negSucc (Nat.sub b a.succ)) (.ofNat (Nat.sub a b)) (Nat.ble b a)

/-- `a + b`, for `a ≥ 0`. -/
def addNat (a : Nat) (b : Int) : Int :=
  Int.rec (fun b => .ofNat (Nat.add a b)) (fun b => subNat a b.succ) b

/-- `b - a`, for `a ≥ 0`. -/
def subFrom (a : Nat) (b : Int) : Int :=
  Int.rec (fun b => subNat b a) (fun b => .negSucc (Nat.add a b)) b

/-- `c * a + b`. -/
def mulAdd (c a b : Int) : Int :=
  Int.rec
    (fun c => Int.rec (fun a => addNat (Nat.mul c a) b) (fun a => subFrom (Nat.mul c a.succ) b) a)
    (fun c => Int.rec (fun a => subFrom (Nat.mul c.succ a) b)
      (fun a => addNat (Nat.mul c.succ a.succ) b) a) c

/-- `|a - b|`. -/
def gap (a b : Int) : Nat :=
  Int.rec
    (fun a => Int.rec (fun b => Nat.add (Nat.sub a b) (Nat.sub b a)) (fun b => Nat.add a b.succ) b)
    (fun a => Int.rec (fun b => Nat.add a.succ b) (fun b => Nat.add (Nat.sub a b) (Nat.sub b a)) b)
    a

/-- The largest of `f 0`, ..., `f (k - 1)`. -/
def largest (k : Nat) (f : Nat → Nat) : Nat :=
  Nat.rec 0 (fun i before => Nat.add before (Nat.sub (f i) before)) k

theorem subNat_eq (a b) : subNat a b = (a : Int) - b := by
  unfold subNat
  cases order : Nat.ble b a
  · have : ¬ b ≤ a := fun h => by simp [Nat.ble_eq_true_of_le h] at order
    show Int.negSucc (b - (a + 1)) = _
    omega
  · have := Nat.le_of_ble_eq_true order
    show ((a - b : Nat) : Int) = _
    omega

theorem mulAdd_eq (c a b) : mulAdd c a b = c * a + b := by
  cases c <;> cases a <;> cases b <;>
    simp only [mulAdd, addNat, subFrom, subNat_eq, Nat.add_eq, Nat.mul_eq, Int.ofNat_eq_natCast,
      Int.negSucc_eq] <;> grind

theorem gap_eq (a b) : gap a b = (a - b).natAbs := by
  cases a <;> cases b <;> simp only [gap, Nat.add_eq, Nat.sub_eq, Int.ofNat_eq_natCast] <;> omega

theorem le_largest {k i : Nat} (f : Nat → Nat) (h : i < k) : f i ≤ largest k f := by
  induction k with
  | zero => omega
  | succ k ih => show _ ≤ largest k f + (f k - largest k f); grind

/-! ## Forms -/

/-- The form `c * a + b`. -/
def scaleAdd (c : Int) (a : Form) : Form → Form :=
  List.rec (fun b => b) (fun first _ rest b => mulAdd c first (head 0 b) :: rest (tail b)) a

/-- The sum of the first `k` forms, each times its coefficient. -/
def combine (k : Nat) : Form → List Form → Form :=
  Nat.rec (fun _ _ => [])
    (fun _ rest coefficients forms =>
      scaleAdd (head 0 coefficients) (head [] forms) (rest (tail coefficients) (tail forms))) k

/-- The ℓ¹ distance between two rows of the matrix with these columns. -/
def rowGap (x z : Nat) (columns : List Form) : Nat :=
  List.rec 0 (fun column _ rest => Nat.add (gap (item 0 x column) (item 0 z column)) rest) columns

/-- The largest distance between two of the first `n` rows. -/
def spread (n : Nat) (columns : List Form) : Nat :=
  largest n fun x => largest x fun z => rowGap x z columns

/-- Whether two forms are the same list. -/
def same (a : Form) : Form → Bool :=
  List.rec (fun b => List.rec true (fun _ _ _ => false) b)
    (fun first _ sameRest b => List.rec false
      (fun other rest _ => Bool.rec false (sameRest rest) (Nat.beq (gap first other) 0)) b) a

theorem item_scaleAdd (c a b i) : item 0 i (scaleAdd c a b) = c * item 0 i a + item 0 i b := by
  induction a generalizing b i with
  | nil => show item 0 i b = _; simp [item_eq]
  | cons first rest ih =>
    cases i with
    | zero => exact mulAdd_eq c first (head 0 b)
    | succ i => exact ih (tail b) i

theorem combine_succ (k coefficients forms) : combine (k + 1) coefficients forms =
    scaleAdd (head 0 coefficients) (head [] forms) (combine k (tail coefficients) (tail forms)) :=
  rfl

theorem rowGap_eq (x z columns) : rowGap x z columns =
    (item 0 x (head [] columns) - item 0 z (head [] columns)).natAbs +
      rowGap x z (tail columns) := by
  cases columns with
  | nil => simp [rowGap, head, tail, item_eq]
  | cons column rest => rw [← gap_eq]; rfl

theorem rowGap_le_spread {n x z : Nat} (columns) (hz : z < x) (hx : x < n) :
    rowGap x z columns ≤ spread n columns :=
  Nat.le_trans (le_largest (rowGap x · columns) hz)
    (le_largest (fun x => largest x (rowGap x · columns)) hx)

theorem eq_of_same {a b : Form} (h : same a b) : a = b := by
  induction a generalizing b with
  | nil => cases b with
    | nil => rfl
    | cons => cases h
  | cons first rest ih => cases b with
    | nil => cases h
    | cons other others =>
      change Bool.rec (motive := fun _ => Bool) false (same rest others)
        (Nat.beq (gap first other) 0) = true at h
      cases equal : Nat.beq (gap first other) 0 <;> rw [equal] at h
      · cases h
      · have := Nat.eq_of_beq_eq_true equal
        rw [gap_eq] at this
        rw [ih h, show first = other by omega]

end
end Exactrl.Contraction
