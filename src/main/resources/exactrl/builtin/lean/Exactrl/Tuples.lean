import Exactrl.Definitions

/-! # Joint states and joint actions form finite types -/

namespace Exactrl

variable {S : Type} [Fintype S]

instance : Fintype Bool := ⟨[false, true], by decide, by decide⟩

/-- The tuple that begins with `first`. -/
def prepend {A : Type} {N : Nat} (first : A) (rest : Fin N → A) : Fin (N + 1) → A
  | ⟨0, _⟩ => first
  | ⟨j + 1, h⟩ => rest ⟨j, Nat.lt_of_succ_lt_succ h⟩

/-- All tuples, in lexicographic order. -/
def tuples : (N : Nat) → List (Fin N → S)
  | 0 => [Fin.elim0]
  | N + 1 => elements.flatMap fun first => (tuples N).map (prepend first)

theorem mem_tuples {N : Nat} (s : Fin N → S) : s ∈ tuples N := by
  induction N with
  | zero => exact List.mem_singleton.2 (funext (·.elim0))
  | succ N ih =>
    refine List.mem_flatMap.2 ⟨s 0, Fintype.complete _, List.mem_map.2 ⟨(s ·.succ), ih _, ?_⟩⟩
    exact funext (Fin.cases rfl fun _ => rfl)

theorem nodup_tuples (N : Nat) : (tuples (S := S) N).Nodup := by
  induction N with
  | zero => simp [tuples]
  | succ N ih =>
    refine List.pairwise_flatMap.2 ⟨fun first _ => ?_, Fintype.nodup.imp fun differ => ?_⟩
    · exact ih.map _ fun _ _ differ same => differ (funext fun j => congrFun same j.succ)
    · simp only [List.forall_mem_map]
      exact fun _ _ _ _ same => differ (congrFun same 0)

instance {N : Nat} : Fintype (Fin N → S) := ⟨tuples N, mem_tuples, nodup_tuples N⟩

instance (priority := low) {p : S → Prop} [DecidablePred p] : Decidable (∀ x, p x) :=
  decidable_of_iff (elements.all fun x => p x) (by simp [Fintype.complete])

instance (priority := low) {p : S → Prop} [DecidablePred p] : Decidable (∃ x, p x) :=
  decidable_of_iff (elements.any fun x => p x) (by simp [Fintype.complete])

end Exactrl
