/* What cc65 cannot see, since it compiles one function at a time. Both need find_flows. */
#ifndef FOLD_TIDY_H
#define FOLD_TIDY_H

/* Moves the locals that last across no call into the bytes that cc65 keeps for `register`
 * variables, which every function then shares. So no C of a folded program may have any. */
void share_locals(void);

/* Removes each load that nothing goes on to read, such as the high byte of most results. */
void remove_dead_loads(void);

#endif
