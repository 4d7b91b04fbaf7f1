/*
 * The benchmarks' workloads on FLINT's rationals, by the textbook algorithms.
 *
 * Reads a workload's name and numbers from stdin. Then, for each count that it reads, it does the
 * work that often and answers one line: empty, or the result if the count is negative.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <flint/fmpq.h>
#include <flint/fmpq_mat.h>
#include <flint/fmpq_poly.h>
#include <flint/fmpz_poly.h>

#define AT fmpq_mat_entry

static fmpq_mat_t a, b, alpha, result;
static long steps;

static void read_matrix(fmpq_mat_t m) {
  long rows, columns;
  char text[4096];
  if (scanf("%ld %ld", &rows, &columns) != 2) exit(2);
  fmpq_mat_init(m, rows, columns);
  for (long i = 0; i < rows * columns; i++) {
    if (scanf("%4095s", text) != 1) exit(2);
    fmpq_set_str(AT(m, i / columns, i % columns), text, 10);
  }
}

/* a is P0 above P1, each row of b is a start, and state 0 is served first. */
static void orbits(void) {
  long d = a->c;
  fmpq_mat_t mass, split;
  fmpq_t left;
  fmpq_mat_init(mass, 1, d);
  fmpq_mat_init(split, 1, 2 * d);
  fmpq_init(left);
  for (long start = 0; start < b->r; start++) {
    for (long x = 0; x < d; x++) fmpq_set(AT(mass, 0, x), AT(b, start, x));
    for (long t = 0; t < steps; t++) {
      fmpq_set(left, AT(alpha, 0, 0));
      for (long x = 0; x < d; x++) {
        fmpq *m = AT(mass, 0, x), *active = AT(split, 0, d + x);
        fmpq_set(active, fmpq_cmp(m, left) < 0 ? m : left);
        fmpq_sub(left, left, active);
        fmpq_sub(AT(split, 0, x), m, active);
      }
      if (steps > 1) { /* The faster of FLINT's two ways, for long numbers and for short. */
        fmpq_mat_mul(mass, split, a);
      } else {
        fmpq_mat_zero(mass);
        for (long x = 0; x < 2 * d; x++)
          for (long y = 0; y < d && !fmpq_is_zero(AT(split, 0, x)); y++)
            fmpq_addmul(AT(mass, 0, y), AT(split, 0, x), AT(a, x, y));
      }
    }
    for (long x = 0; x < d; x++) fmpq_set(AT(result, start, x), AT(mass, 0, x));
  }
  fmpq_mat_clear(mass);
  fmpq_mat_clear(split);
  fmpq_clear(left);
}

static void solve(void) { fmpq_mat_solve(result, a, b); }

/* a has equal row sums. The result is 1 if it is stable on the vectors that sum to 0. */
static void stability(void) {
  long n = a->r - 1;
  fmpq_mat_t tangent;
  fmpq_poly_t characteristic;
  fmpz_poly_t p, reversed;
  fmpq_mat_init(tangent, n, n);
  fmpq_poly_init(characteristic);
  fmpz_poly_init(p);
  fmpz_poly_init(reversed);
  for (long x = 0; x < n; x++)
    for (long y = 0; y < n; y++) fmpq_sub(AT(tangent, x, y), AT(a, x, y), AT(a, n, y));
  fmpq_mat_charpoly(characteristic, tangent);
  fmpq_poly_get_numerator(p, characteristic);
  for (; n > 0 && fmpz_cmpabs(p->coeffs, p->coeffs + n) < 0; n--) {
    fmpz_t leading;
    fmpz_init_set(leading, p->coeffs + n);
    fmpz_poly_reverse(reversed, p, n + 1);
    fmpz_poly_scalar_mul_fmpz(reversed, reversed, p->coeffs);
    fmpz_poly_scalar_mul_fmpz(p, p, leading);
    fmpz_poly_sub(p, p, reversed);
    fmpz_poly_shift_right(p, p, 1);
    fmpz_poly_primitive_part(p, p);
    fmpz_clear(leading);
  }
  fmpq_set_si(AT(result, 0, 0), n == 0, 1);
  fmpq_mat_clear(tangent);
  fmpq_poly_clear(characteristic);
  fmpz_poly_clear(p);
  fmpz_poly_clear(reversed);
}

int main(void) {
  char name[32];
  if (scanf("%31s %ld", name, &steps) != 2) return 2;
  void (*work)(void) = !strcmp(name, "orbits") ? orbits : !strcmp(name, "solve") ? solve : stability;
  read_matrix(a);
  if (work != stability) read_matrix(b);
  if (work == orbits) read_matrix(alpha);
  fmpq_mat_init(result, work == stability ? 1 : b->r, work == stability ? 1 : b->c);
  for (long count; scanf("%ld", &count) == 1; fflush(stdout)) {
    for (long i = 0; i < labs(count); i++) work();
    for (long i = 0; count < 0 && i < result->r * result->c; i++) {
      if (i > 0) putchar(' ');
      fmpq_print(AT(result, i / result->c, i % result->c));
    }
    putchar('\n');
  }
  return 0;
}
