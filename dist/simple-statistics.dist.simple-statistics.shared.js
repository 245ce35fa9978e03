import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// node_modules/simple-statistics/dist/simple-statistics.mjs
function sum(x) {
  if (x.length === 0) {
    return 0;
  }
  let sum2 = x[0];
  let correction = 0;
  let transition;
  if (typeof sum2 !== "number") {
    return Number.NaN;
  }
  for (let i = 1; i < x.length; i++) {
    if (typeof x[i] !== "number") {
      return Number.NaN;
    }
    transition = sum2 + x[i];
    if (Math.abs(sum2) >= Math.abs(x[i])) {
      correction += sum2 - transition + x[i];
    } else {
      correction += x[i] - transition + sum2;
    }
    sum2 = transition;
  }
  return sum2 + correction;
}
function mean(x) {
  if (x.length === 0) {
    throw new Error("mean requires at least one data point");
  }
  return sum(x) / x.length;
}
function sumNthPowerDeviations(x, n) {
  const meanValue = mean(x);
  let sum2 = 0;
  let tempValue;
  let i;
  if (n === 2) {
    for (i = 0; i < x.length; i++) {
      tempValue = x[i] - meanValue;
      sum2 += tempValue * tempValue;
    }
  } else {
    for (i = 0; i < x.length; i++) {
      sum2 += Math.pow(x[i] - meanValue, n);
    }
  }
  return sum2;
}
function sampleVariance(x) {
  if (x.length < 2) {
    throw new Error("sampleVariance requires at least two data points");
  }
  const sumSquaredDeviationsValue = sumNthPowerDeviations(x, 2);
  const besselsCorrection = x.length - 1;
  return sumSquaredDeviationsValue / besselsCorrection;
}
function sampleStandardDeviation(x) {
  const sampleVarianceX = sampleVariance(x);
  return Math.sqrt(sampleVarianceX);
}
function extent(x) {
  if (x.length === 0) {
    throw new Error("extent requires at least one data point");
  }
  let min = x[0];
  let max = x[0];
  for (let i = 1; i < x.length; i++) {
    if (Number.isNaN(x[i])) {
      return [Number.NaN, Number.NaN];
    }
    if (x[i] > max) {
      max = x[i];
    }
    if (x[i] < min) {
      min = x[i];
    }
  }
  return [min, max];
}
var g = 607 / 128;
var LOGSQRT2PI = Math.log(Math.sqrt(2 * Math.PI));
function sign(x) {
  if (typeof x === "number") {
    if (x < 0) {
      return -1;
    } else if (x === 0) {
      return 0;
    } else {
      return 1;
    }
  } else {
    throw new TypeError("not a number");
  }
}
function bisect(func, start, end, maxIterations, errorTolerance) {
  if (typeof func !== "function")
    throw new TypeError("func must be a function");
  for (let i = 0; i < maxIterations; i++) {
    const output = (start + end) / 2;
    if (func(output) === 0 || Math.abs((end - start) / 2) < errorTolerance) {
      return output;
    }
    if (sign(func(output)) === sign(func(start))) {
      start = output;
    } else {
      end = output;
    }
  }
  throw new Error("maximum number of iterations exceeded");
}
var SQRT_2PI$1 = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(z) {
  let sum2 = z;
  let tmp = z;
  for (let i = 1; i < 30; i++) {
    tmp *= z * z / (2 * i + 1);
    sum2 += tmp;
  }
  return Math.round((0.5 + sum2 / SQRT_2PI$1 * Math.exp(-z * z / 2)) * 1e4) / 1e4;
}
var standardNormalTable = [];
for (let z = 0; z <= 3.09; z += 0.01) {
  standardNormalTable.push(cumulativeDistribution(z));
}
var TWO_OVER_SQRT_PI = 2 / Math.sqrt(Math.PI);
var SQRT_2PI = Math.sqrt(2 * Math.PI);

export {
  mean,
  sampleStandardDeviation,
  extent,
  bisect
};
