/* Logistic regression of the tables alone, since the search judges most walls by them. */
#ifndef TRAINER_FIT_TABLES_H
#define TRAINER_FIT_TABLES_H

#include "trainer/samples.h"

/* Overwrites `weights`. Returns their mean squared error on the unseen samples. */
float fit_tables(const Samples *samples);

/* What `weights` make of a sample, in points above even. */
float table_score(const Sample *sample);

#endif
