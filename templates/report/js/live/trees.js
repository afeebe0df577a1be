// Trees that split on raw columns: the twin of explainwidgets/_report/live/trees.py.

import { entryOf } from "./search.js";

export function treeForm(arrays, { intercept, isSingle, fields }) {
  const { probes, leaves, outputs, table, owners, listed, starts, cuts } = arrays;
  const nTrees = outputs.length;
  // By node: a split's left child, which the right one follows, or a leaf's number.
  const next = new Uint32Array(probes.length);
  const tests = new Uint32Array(probes.length);
  let nSplits = 0;
  for (let node = 0; node < probes.length; node++) {
    next[node] = probes[node] ? nTrees + 2 * nSplits : node - nSplits;
    if (probes[node]) tests[node] = arrays.tests[nSplits++];
  }
  const width = leaves.length / (probes.length - nSplits);
  const probesOf = fields.map(() => []);
  for (const [probe, column] of owners.entries()) probesOf[column].push(probe);
  const codeOf = (probe, value) => arrays.codes[entryOf(arrays, probe, value)];

  function child(node, codes) {
    const probe = probes[node] - 1;
    const isLeft = listed[probe] ? table[tests[node] + codes[probe]] : codes[probe] <= tests[node];
    return isLeft ? next[node] : next[node] + 1;
  }

  function leafOf(tree, codes) {
    let node = tree;
    while (probes[node]) node = child(node, codes);
    return next[node];
  }

  function added(reached) {
    const sums = (isSingle ? Float32Array : Float64Array).from(intercept);
    for (let tree = 0; tree < nTrees; tree++) {
      for (let k = 0; k < width; k++) sums[outputs[tree] + k] += leaves[reached[tree] * width + k];
    }
    return [...sums];
  }

  /** For each of a column's probes, the tests that some value of it would make a row meet. */
  function testsMet(column, codes, trees) {
    const met = new Map(probesOf[column].map((probe) => [probe, []]));
    for (const waiting = [...trees]; waiting.length; ) {
      const node = waiting.pop();
      const own = met.get(probes[node] - 1);
      own?.push(tests[node]);
      if (own) waiting.push(next[node], next[node] + 1);
      else if (probes[node]) waiting.push(child(node, codes));
    }
    return met;
  }

  /** The cuts at which a probe's code passes one of these tests. */
  function cutsPassing(probe, met) {
    const own = arrays.codes.subarray(starts[probe] + 2 * probe, starts[probe + 1] + 2 * probe + 1);
    const all = cuts.subarray(starts[probe], starts[probe + 1]);
    if (listed[probe]) return met.length ? [...all] : [];
    const below = new Uint32Array(own.reduce((most, code) => Math.max(most, code), 0) + 1);
    for (const test of met) below[test + 1] = 1;
    for (let code = 1; code < below.length; code++) below[code] += below[code - 1];
    return [...all.filter((_, at) => below[own[at]] !== below[own[at + 1]])];
  }

  return (row) => {
    const codes = Uint32Array.from(owners, (column, probe) => codeOf(probe, row[column]));
    const reached = new Uint32Array(nTrees);
    // Only the trees whose path tests a column can change with it.
    const treesOf = fields.map(() => []);
    for (let tree = 0; tree < nTrees; tree++) {
      let node = tree;
      for (; probes[node]; node = child(node, codes)) {
        const own = treesOf[owners[probes[node] - 1]];
        if (own.at(-1) !== tree) own.push(tree);
      }
      reached[tree] = next[node];
    }
    return {
      isStepped: true,
      sums(columns, values) {
        const [changed, moved] = [codes.slice(), reached.slice()];
        for (const [at, column] of columns.entries())
          for (const probe of probesOf[column]) changed[probe] = codeOf(probe, values[at]);
        for (const column of columns)
          for (const tree of treesOf[column]) moved[tree] = leafOf(tree, changed);
        return added(moved);
      },
      cuts: (column) =>
        [...testsMet(column, codes, treesOf[column])].flatMap((pair) => cutsPassing(...pair)),
    };
  };
}
