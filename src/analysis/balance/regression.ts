/** Least squares over sparse rows, with each coefficient drawn gently toward 0 so that too little data still has an answer. */
import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** How many observations the guess at the noise counts as. */
const GUESS_WEIGHT = 4;

/** One row of the model. */
export interface Row {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** A weighted sum of the coefficients. The dot product of two such sums' `scatter` is their covariance. */
export interface Combination {
  readonly value: number;
  readonly scatter: Float64Array;
}

export function covariance(a: Combination, b: Combination): number {
  let sum = 0;
  for (let i = 0; i < a.scatter.length; i++) sum += a.scatter[i] * b.scatter[i];
  return sum;
}

export function combine(terms: readonly (readonly [weight: number, term: Combination])[]): Combination {
  const scatter = new Float64Array(terms[0][1].scatter.length);
  let value = 0;
  for (const [weight, term] of terms) {
    value += weight * term.value;
    for (let i = 0; i < scatter.length; i++) scatter[i] += weight * term.scatter[i];
  }
  return { value, scatter };
}

export interface Fit {
  readonly coefficients: readonly Combination[];
  /** The degrees of freedom of the noise. */
  readonly freedom: number;
  /** For each column, the noise of the rows that have it, as a multiple of that of all rows. It is at least 1. */
  readonly unrest: Float64Array;
}

/** The columns of the inverse of a lower triangular matrix. The library's general solver takes ten times as long. */
function invertLower(lower: Matrix): Float64Array[] {
  const size = lower.rows;
  const rows = Array.from({ length: size }, (_, row) => Float64Array.from(lower.getRow(row)));
  return rows.map((_, column) => {
    const solved = new Float64Array(size);
    for (let row = column; row < size; row++) {
      const factors = rows[row];
      let rest = row === column ? 1 : 0;
      for (let k = column; k < row; k++) rest -= factors[k] * solved[k];
      solved[row] = rest / factors[row];
    }
    return solved;
  });
}

export function predict({ coefficients }: Pick<Fit, "coefficients">, { columns, values }: Row): number {
  return columns.reduce((sum, column, at) => sum + coefficients[column].value * values[at], 0);
}

export class Regression {
  private readonly rows: Row[] = [];
  private readonly products: Float64Array[];

  /** `spreads` says how far from 0 each coefficient might plausibly be, as a standard deviation. */
  constructor(private readonly spreads: readonly number[]) {
    this.products = spreads.map(() => new Float64Array(spreads.length));
  }

  /** No column may come twice in a row. */
  add(row: Row): void {
    const { columns, values } = row;
    this.rows.push(row);
    for (let i = 0; i < columns.length; i++) {
      const products = this.products[columns[i]];
      for (let j = 0; j < columns.length; j++) products[columns[j]] += values[i] * values[j];
    }
  }

  /** There is a response for each row. `guess` is a likely variance for its noise, and `least` the lowest that it can be. */
  fit(responses: readonly number[], guess: number, least: number): Fit {
    const moments = new Float64Array(this.spreads.length);
    for (const [index, { columns, values }] of this.rows.entries())
      for (let i = 0; i < columns.length; i++) moments[columns[i]] += values[i] * responses[index];
    const penalties = this.spreads.map((spread) => guess / spread ** 2);
    const normal = new Matrix(this.products);
    for (const [column, penalty] of penalties.entries())
      normal.set(column, column, normal.get(column, column) + penalty);
    const roots = invertLower(new CholeskyDecomposition(normal).lowerTriangularMatrix);
    const unscaled = roots.map((scatter) => ({ value: 0, scatter }));
    const pull = combine(unscaled.map((root, column) => [moments[column], root]));
    const coefficients = unscaled.map((root) => ({ ...root, value: covariance(root, pull) }));

    const residuals = this.rows.map((row, index) => responses[index] - predict({ coefficients }, row));
    const squares = residuals.reduce((sum, residual) => sum + residual ** 2, 0);
    const fitted = coefficients.reduce((sum, each, column) => sum + 1 - penalties[column] * covariance(each, each), 0);
    const freedom = Math.max(0, this.rows.length - fitted) + GUESS_WEIGHT;
    const noise = Math.sqrt(Math.max(least, (squares + GUESS_WEIGHT * guess) / freedom));
    for (const root of roots) for (let i = 0; i < root.length; i++) root[i] *= noise;
    return { coefficients, freedom, unrest: this.unrestOf(residuals, squares / this.rows.length) };
  }

  private unrestOf(residuals: readonly number[], meanSquare: number): Float64Array {
    const sums = new Float64Array(this.spreads.length).fill(GUESS_WEIGHT);
    const counts = sums.slice();
    for (const [index, { columns }] of this.rows.entries()) {
      for (const column of columns) {
        sums[column] += residuals[index] ** 2 / (meanSquare || 1);
        counts[column]++;
      }
    }
    return sums.map((sum, column) => Math.max(1, sum / counts[column]));
  }
}
