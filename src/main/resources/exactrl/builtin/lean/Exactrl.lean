import Exactrl.Attractor
import Exactrl.Budget
import Exactrl.Contraction.Regions
import Exactrl.Doubles
import Exactrl.Evaluation
import Exactrl.Gain
import Exactrl.Linear

/-! # The library, and its three claims about every number of states -/

#print axioms Exactrl.budget_spent
#print axioms Exactrl.meanFieldMap_isDist
#print axioms Exactrl.regions_partition
