import Exactrl.Definitions

/-! # Finite sums, absolute values and powers in an ordered field -/

namespace Exactrl
open Lean.Grind Std
attribute [local instance] Semiring.natCast

variable {K : Type} [OrderedField K] {I J : Type} {l : List I} {n : Nat}

/-! ## Sums -/

theorem sum_nil (f : I → K) : sumOver [] f = 0 := rfl

theorem sum_cons (i : I) (f : I → K) : sumOver (i :: l) f = f i + sumOver l f := by
  have shift (a b : K) : l.foldl (· + f ·) (a + b) = b + l.foldl (· + f ·) a := by
    induction l generalizing a with
    | nil => grind
    | cons j rest ih => rw [List.foldl_cons, List.foldl_cons, ← ih]; congr 1; grind
  exact shift 0 (f i)

theorem sum_congr {f g : I → K} (h : ∀ i, f i = g i) : sumOver l f = sumOver l g := by
  rw [funext h]

theorem sum_eq_zero {f : I → K} (h : ∀ i ∈ l, f i = 0) : sumOver l f = 0 := by
  induction l <;> grind [sum_nil, sum_cons]

theorem sum_add (f g : I → K) : sumOver l (fun i => f i + g i) = sumOver l f + sumOver l g := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_sub (f g : I → K) : sumOver l (fun i => f i - g i) = sumOver l f - sumOver l g := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_mul_left (c : K) (f : I → K) : sumOver l (fun i => c * f i) = c * sumOver l f := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_mul_right (c : K) (f : I → K) : sumOver l (fun i => f i * c) = sumOver l f * c := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_linear (a : K) (f : I → K) (b : K) (g : I → K) {h : I → K}
    (each : ∀ i, h i = a * f i + b * g i) : sumOver l h = a * sumOver l f + b * sumOver l g := by
  rw [sum_congr each, sum_add, sum_mul_left, sum_mul_left]

theorem sum_le_sum {f g : I → K} (h : ∀ i, f i ≤ g i) : sumOver l f ≤ sumOver l g := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_nonneg {f : I → K} (h : ∀ i, 0 ≤ f i) : 0 ≤ sumOver l f := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_nonpos {f : I → K} (h : ∀ i, f i ≤ 0) : sumOver l f ≤ 0 := by
  induction l <;> simp only [sum_nil, sum_cons] <;> grind

theorem sum_comm {other : List J} (f : I → J → K) :
    sumOver l (fun i => sumOver other (f i)) = sumOver other fun j => sumOver l fun i => f i j := by
  induction l with
  | nil => exact (sum_eq_zero fun _ _ => rfl).symm
  | cons i rest ih => simp only [sum_cons, ih, sum_add]

theorem sum_succ (f : Fin (n + 1) → K) :
    ∑ i : Fin (n + 1), f i = f 0 + ∑ i : Fin n, f i.succ := by
  show sumOver (List.finRange _) _ = _
  rw [List.finRange_succ, sum_cons, sumOver, List.foldl_map]
  rfl

theorem sum_single (x : Fin n) (f : Fin n → K) : ∑ i : Fin n, (if i = x then f i else 0) = f x := by
  induction n with
  | zero => exact x.elim0
  | succ n ih =>
    rw [sum_succ]
    cases x using Fin.cases with
    | zero => rw [sum_eq_zero (by simp [Fin.succ_ne_zero])]; grind
    | succ x => simp [(Fin.succ_ne_zero x).symm, ih x fun i => f i.succ]; grind

theorem le_sum {f : Fin n → K} (h : ∀ i, 0 ≤ f i) (x : Fin n) : f x ≤ ∑ i : Fin n, f i := by
  rw [← sum_single x f]
  exact sum_le_sum (by grind)

/-- An average is at most any bound on its terms. -/
theorem average_le {p f : Fin n → K} (hp : IsDist p) {c : K} (h : ∀ i, f i ≤ c) :
    ∑ i : Fin n, p i * f i ≤ c := by
  have := sum_le_sum (l := elements) fun i => OrderedRing.mul_le_mul_of_nonneg_left (h i) (hp.1 i)
  rwa [sum_mul_right, hp.2, Semiring.one_mul] at this

/-- Among the states with a property, one has the least value. -/
theorem exists_least (f : Fin n → K) {p : Fin n → Prop} (h : ∃ x, p x) :
    ∃ z, p z ∧ ∀ x, p x → f z ≤ f x := by
  have within (l : List (Fin n)) : ∃ z, p z ∧ ∀ x ∈ l, p x → f z ≤ f x := by
    induction l with
    | nil => simpa using h
    | cons y rest ih =>
      obtain ⟨z, _⟩ := ih
      by_cases p y ∧ f y ≤ f z
      · exact ⟨y, by grind⟩
      · exact ⟨z, by grind⟩
  simpa using within (List.finRange n)

/-! ## Absolute values -/

theorem abs_nonneg (a : K) : 0 ≤ abs a := by grind [abs]

theorem le_abs (a : K) : a ≤ abs a := by grind [abs]

theorem abs_of_nonneg {a : K} (h : 0 ≤ a) : abs a = a := by grind [abs]

theorem abs_add_le (a b : K) : abs (a + b) ≤ abs a + abs b := by grind [abs]

theorem abs_mul (a b : K) : abs (a * b) = abs a * abs b := by
  have nonneg := OrderedRing.mul_nonneg (abs_nonneg a) (abs_nonneg b)
  have sign : abs a * abs b = a * b ∨ abs a * abs b = -(a * b) := by
    unfold abs; split <;> split <;> grind
  generalize abs a * abs b = c, a * b = d at nonneg sign
  grind [abs]

theorem abs_sum_le (f : I → K) : abs (sumOver l f) ≤ sumOver l fun i => abs (f i) := by
  induction l with
  | nil => simp only [sum_nil]; grind [abs]
  | cons i rest ih => simp only [sum_cons]; grind [abs_add_le (f i) (sumOver rest f)]

theorem l1Norm_nonneg (v : Fin n → K) : 0 ≤ l1Norm v := sum_nonneg fun _ => abs_nonneg _

theorem abs_le_l1Norm (v : Fin n → K) (x : Fin n) : abs (v x) ≤ l1Norm v :=
  le_sum (f := fun x => abs (v x)) (fun _ => abs_nonneg _) x

theorem supNorm_le_iff (v : Fin n → K) (b : K) : supNorm v ≤ b ↔ 0 ≤ b ∧ ∀ x, abs (v x) ≤ b := by
  have within (l : List (Fin n)) (a : K) :
      l.foldl (fun a x => max a (abs (v x))) a ≤ b ↔ a ≤ b ∧ ∀ x ∈ l, abs (v x) ≤ b := by
    induction l generalizing a with
    | nil => simp
    | cons y rest ih => rw [List.foldl_cons, ih, List.forall_mem_cons]; grind [max]
  simp [supNorm, within, Fintype.complete]

theorem supNorm_nonneg (v : Fin n → K) : 0 ≤ supNorm v := ((supNorm_le_iff v _).1 (le_refl _)).1

theorem abs_le_supNorm (v : Fin n → K) (x : Fin n) : abs (v x) ≤ supNorm v :=
  ((supNorm_le_iff v _).1 (le_refl _)).2 x

theorem supNorm_le_l1Norm (v : Fin n → K) : supNorm v ≤ l1Norm v :=
  (supNorm_le_iff v _).2 ⟨l1Norm_nonneg v, abs_le_l1Norm v⟩

/-! ## Products and powers -/

theorem mul_self_nonneg (a : K) : 0 ≤ a * a := Semiring.pow_two a ▸ OrderedRing.sq_nonneg

theorem mul_le_mul {a b c d : K} (ha : 0 ≤ a) (hc : 0 ≤ c) (hab : a ≤ b) (hcd : c ≤ d) :
    a * c ≤ b * d :=
  le_trans (OrderedRing.mul_le_mul_of_nonneg_right hab hc)
    (OrderedRing.mul_le_mul_of_nonneg_left hcd (le_trans ha hab))

theorem pow_nonneg {a : K} (h : 0 ≤ a) (k : Nat) : 0 ≤ a ^ k := by
  induction k with
  | zero => grind
  | succ k ih => rw [Semiring.pow_succ]; exact OrderedRing.mul_nonneg ih h

theorem pow_pos {a : K} (h : 0 < a) (k : Nat) : 0 < a ^ k := by
  induction k with
  | zero => grind
  | succ k ih => rw [Semiring.pow_succ]; exact OrderedRing.mul_pos ih h

/-- Bernoulli's inequality. -/
theorem le_pow {ρ : K} (h0 : 0 ≤ ρ) (h1 : ρ ≤ 1) (t : Nat) : 1 - (t : K) * (1 - ρ) ≤ ρ ^ t := by
  induction t with
  | zero => rw [Semiring.natCast_zero]; grind
  | succ t ih =>
    have gap : 0 ≤ 1 - ρ := by grind
    have := OrderedRing.mul_le_mul_of_nonneg_right ih h0
    have := OrderedRing.mul_nonneg (OrderedRing.natCast_nonneg (a := t))
      (OrderedRing.mul_nonneg gap gap)
    rw [Semiring.natCast_succ, Semiring.pow_succ]
    generalize ρ ^ t = power, (t : K) = steps at *
    grind

/-- The powers of `ρ` fall at least as fast as `1 / (t (1 - ρ))`. -/
theorem pow_mul_le_one {ρ : K} (h0 : 0 ≤ ρ) (h1 : ρ ≤ 1) (t : Nat) :
    ρ ^ t * (1 + (t : K) * (1 - ρ)) ≤ 1 := by
  induction t with
  | zero => rw [Semiring.natCast_zero]; grind
  | succ t ih =>
    have gap : 0 ≤ 1 - ρ := by grind
    have := OrderedRing.mul_nonneg
      (OrderedRing.mul_nonneg (pow_nonneg h0 t) (OrderedRing.natCast_nonneg (a := t + 1)))
      (OrderedRing.mul_nonneg gap gap)
    rw [Semiring.natCast_succ] at *
    rw [Semiring.pow_succ]
    generalize ρ ^ t = power, (t : K) = steps at *
    grind

/-- A geometric sequence tends to 0. This is the only use of `Archimedean`. -/
theorem geometric_lt [Archimedean K] (C : K) {ρ ε : K} (h0 : 0 ≤ ρ) (h1 : ρ < 1) (hε : 0 < ε) :
    ∃ T : Nat, ∀ t ≥ T, C * ρ ^ t < ε := by
  have scale : 0 < ε * (1 - ρ) := OrderedRing.mul_pos hε (by grind)
  obtain ⟨T, hT⟩ := Archimedean.exists_nat_gt (C * (ε * (1 - ρ))⁻¹)
  refine ⟨T, fun t ht => ?_⟩
  have late := (Field.IsOrdered.mul_inv_lt_iff_lt_mul _ _ scale).1
    (Std.lt_of_lt_of_le hT (OrderedRing.natCast_le_natCast_of_le _ _ ht))
  have nonneg := pow_nonneg h0 t
  have := OrderedRing.mul_le_mul_of_nonneg_right (le_of_lt late) nonneg
  have := OrderedRing.mul_le_mul_of_nonneg_left (pow_mul_le_one h0 (le_of_lt h1) t) (le_of_lt hε)
  clear hT late scale
  generalize ρ ^ t = power, (t : K) = steps at *
  by_cases zero : power = 0
  · rwa [zero, Semiring.mul_zero]
  · have := OrderedRing.mul_pos hε (show 0 < power by grind)
    grind

/-! ## Iteration -/

theorem iterate_add (φ : I → I) (s t : Nat) (m : I) :
    meanFieldIterate φ (s + t) m = meanFieldIterate φ t (meanFieldIterate φ s m) := by
  induction t with
  | zero => rfl
  | succ t ih => exact congrArg φ ih

theorem iterate_keeps {φ : I → I} {p : I → Prop} (keeps : ∀ m, p m → p (φ m)) {m : I} (h : p m)
    (t : Nat) : p (meanFieldIterate φ t m) := by
  induction t with
  | zero => exact h
  | succ t ih => exact keeps _ ih

theorem vecMul_assoc (v : Fin n → K) (A B : Fin n → Fin n → K) :
    vecMul v (fun x => vecMul (A x) B) = vecMul (vecMul v A) B := by
  funext y
  simp only [vecMul, ← sum_mul_left, ← sum_mul_right, Semiring.mul_assoc]
  exact sum_comm _

theorem vecMul_matrixPower (v : Fin n → K) (M : Fin n → Fin n → K) (t : Nat) :
    vecMul v (matrixPower M t) = meanFieldIterate (vecMul · M) t v := by
  induction t with
  | zero => funext y; exact (sum_congr (by grind [matrixPower])).trans (sum_single y v)
  | succ t ih => rw [matrixPower, vecMul_assoc, ih, meanFieldIterate]

theorem matrixPower_add (M : Fin n → Fin n → K) (s t : Nat) (x : Fin n) :
    matrixPower M (s + t) x = vecMul (matrixPower M s x) (matrixPower M t) := by
  rw [vecMul_matrixPower]
  induction t with
  | zero => rfl
  | succ t ih => exact congrArg (vecMul · M) ih

theorem matrixPower_one (M : Fin n → Fin n → K) : matrixPower M 1 = M := by
  funext x y
  exact (sum_congr (by grind [matrixPower])).trans (sum_single x (M · y))

end Exactrl
