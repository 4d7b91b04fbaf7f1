// Draws each element's data-chart, which Figure.java describes, with ECharts.
"use strict";

const COLORS = {
  blue: "#0072b2", orange: "#e69f00", green: "#009e73", purple: "#b4599a",
  sky: "#56b4e9", red: "#c8321e", black: "#1c2128", grey: "#8c959f",
};
const STAR = "path://M0,-10L2.9,-4L9.5,-3.1L4.8,1.5L5.9,8.1L0,5L-5.9,8.1L-4.8,1.5L-9.5,-3.1L-2.9,-4Z";
const LANE_HEIGHT = 16;
const LEGEND_ROW_HEIGHT = 24;

const STYLES = {
  // Only a symbol has a tooltip, so a plain line has them too, unseen until pointed at.
  line: (points) => ({
    type: "line", symbol: "circle", symbolSize: 9, showAllSymbol: true,
    itemStyle: { opacity: points.length === 1 ? 1 : 0 }, emphasis: { itemStyle: { opacity: 1 } },
  }),
  dashed: (points) => ({ ...STYLES.line(points), lineStyle: { type: "dashed" } }),
  dotted: () => ({ type: "line", symbol: "circle", symbolSize: 8, z: 4 }),
  trail: () => ({ type: "line", symbol: "circle", symbolSize: 4, lineStyle: { width: 0.8 } }),
  dots: (points) => ({ type: "scatter", symbolSize: points.length > 100 ? 5 : 10 }),
  rings: () => ({ type: "scatter", symbol: "emptyCircle", symbolSize: 11, z: 5, itemStyle: { opacity: 1 } }),
  stars: () => ({ type: "scatter", symbol: STAR, symbolSize: 17, z: 5, itemStyle: { opacity: 1 } }),
  "error-bar": (points) => ({
    type: "line", symbol: "circle", symbolSize: 7, z: 4,
    data: points.map((value, i) => (i === 1 ? value : { value, symbol: "rect", symbolSize: [14, 2] })),
  }),
  ceilings: () => ({ type: "scatter", symbol: "triangle", symbolRotate: 180, symbolSize: 11, itemStyle: { opacity: 1 } }),
  // The area under a closed line is the polygon that the line encloses.
  area: (points) => ({
    type: "line", data: [...points, points[0]], symbol: "none", silent: true, z: 1,
    areaStyle: { opacity: 0.2 }, lineStyle: { width: 0.5 },
  }),
  bars: () => ({ type: "bar", barGap: "-100%", barMaxWidth: 48, barMinHeight: 2 }),
  stack: () => ({ type: "bar", stack: "all", barMaxWidth: 22 }),
  marks: (points, lane) => ({
    type: "scatter", data: points.map(([x, , note]) => [x, lane, note]), xAxisIndex: 1, yAxisIndex: 1,
    symbol: "diamond", symbolSize: 11, clip: false, itemStyle: { opacity: 1 },
  }),
  labels: () => ({
    type: "scatter", symbolSize: 0, silent: true, itemStyle: { opacity: 1 },
    label: { show: true, color: COLORS.black, fontSize: 14, formatter: (item) => item.value[2] },
  }),
};

function format(value) {
  const size = Math.abs(value);
  return size !== 0 && (size < 1e-3 || size >= 1e7)
    ? Number(value.toPrecision(3)).toExponential().replace("+", "")
    : value.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(value) ? 7 : 4 });
}

/** A span of whole exponents, at least one wide, with at most eight ticks after the first. */
function wholePowers(least, most) {
  const min = Math.floor(least);
  const interval = Math.max(1, Math.ceil((most - min) / 8));
  return { min, max: min + interval * Math.max(1, Math.ceil((most - min) / interval)), interval };
}

/**
 * An axis, with the maps between a value and its position. Logarithms are taken here because the
 * library's own log axis rounds values as small as rounding errors to 0.
 */
function axis(given, [least, most], gap) {
  const base = least >= 1 && most < 200 * least ? 2 : 10;
  const isLog = given.scale === "log";
  const position = (value) => (isLog ? Math.log2(value) / Math.log2(base) : value);
  const value = (place) => (isLog ? Number((base ** place).toPrecision(12)) : place);
  const named = { name: given.name, nameLocation: "middle", nameGap: gap, nameTextStyle: { fontSize: 13 } };
  const numeric = {
    ...named, type: "value", axisLine: { onZero: false },
    axisLabel: { formatter: (place) => format(value(place)), hideOverlap: true },
  };
  const option = {
    linear: numeric,
    whole: { ...numeric, minInterval: 1 },
    log: { ...numeric, ...wholePowers(position(least), position(most)) },
    category: { ...named, type: "category", data: given.labels, axisLine: { onZero: false } },
    hidden: { type: "value", show: false, min: given.min, max: given.max },
  }[given.scale];
  const describe = (place) => `${given.name} ${given.labels?.[place] ?? format(value(place))}`.trim();
  return { option, position, describe };
}

function visible(figure, series) {
  const shows = (given, value) => given.scale !== "log" || value > 0;
  const points = series.points.filter(
    ([x, y]) => series.style === "marks" || (shows(figure.x, x) && shows(figure.y, y)));
  return { ...series, points };
}

function tooltip(x, y, item) {
  const where = item.value[2] || `${x.describe(item.value[0])}, ${y.describe(item.value[1])}`;
  return item.seriesName.trim() ? `${item.seriesName}: ${where}` : where;
}

function legend(series) {
  const icons = {
    area: "rect", line: "path://M0,0H14V2H0Z", dashed: "path://M0,0H5V2H0ZM9,0H14V2H9Z",
    ceilings: "path://M0,0H12L6,11Z",
  };
  const named = new Map(series.filter((one) => one.name).map((one) => [one.name, one.style]));
  return [...named].map(([name, style]) =>
    ({ name, icon: icons[style], itemStyle: { opacity: style === "area" ? 0.3 : 1 } }));
}

/** The element's height, and the plot's place in it. A map keeps its two scales equal. */
function layout(figure, width, entries, lanes) {
  const legendWidth = entries.reduce((sum, entry) => sum + 7 * entry.name.length + 40, 0);
  const top = Math.ceil(legendWidth / width) * LEGEND_ROW_HEIGHT + 14 + lanes * LANE_HEIGHT;
  if (figure.x.scale === "hidden") {
    const side = Math.min(width, 680);
    const height = (side * (figure.y.max - figure.y.min)) / (figure.x.max - figure.x.min);
    return { height: top + height, grid: { top, left: (width - side) / 2, width: side, height } };
  }
  const labels = figure.y.labels;
  const height = labels ? 28 * labels.length : 290;
  const left = labels ? 24 + 7.5 * Math.max(...labels.map((label) => label.length)) : 76;
  return { height: top + height + 54, grid: { top, left, right: 30, height } };
}

function draw(element) {
  const figure = JSON.parse(element.dataset.chart);
  const series = figure.series.map((one) => visible(figure, one)).filter((one) => one.points.length);
  if (!series.length) {
    return;
  }
  const lanes = series.filter((one) => one.style === "marks");
  const entries = legend(series);
  const { height, grid } = layout(figure, element.parentNode.clientWidth, entries, lanes.length);
  const extremes = (i) => {
    // Marks have no y, and a chart can consist of nothing else.
    const values = series.filter((one) => i === 0 || one.style !== "marks").flatMap((one) => one.points.map((p) => p[i]));
    return values.length ? [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b))) : [0.1, 0.1];
  };
  const x = axis(figure.x, extremes(0), 30);
  const y = axis(figure.y, extremes(1), 58);
  if (figure.x.name === "step" && figure.x.scale === "whole") {
    // The lanes of marks are a plot of their own, which must span the same steps.
    Object.assign(x.option, { min: 0, max: Math.max(1, extremes(0)[1]) });
  }
  echarts.dispose(element);
  element.style.cssText = `display: block; height: ${height}px`;
  echarts.init(element, null, { renderer: "svg" }).setOption({
    animation: false,
    textStyle: { fontFamily: "system-ui, sans-serif" },
    legend: { data: entries, top: 0, itemWidth: 16, itemHeight: 12, itemGap: 14 },
    // Drawn as text, never as markup: a note can hold a name from the user's file.
    tooltip: { renderMode: "richText", confine: true, formatter: (item) => tooltip(x, y, item) },
    grid: [grid, { ...grid, top: grid.top - lanes.length * LANE_HEIGHT, height: lanes.length * LANE_HEIGHT }],
    xAxis: [x.option, { ...x.option, gridIndex: 1, show: false }],
    yAxis: [
      { ...y.option, inverse: Boolean(figure.y.labels) },
      { gridIndex: 1, show: false, inverse: true, min: -0.5, max: lanes.length - 0.5 },
    ],
    series: series.map((one) => {
      const data = one.points.map(([a, b, note]) => [x.position(a), y.position(b), note]);
      const style = STYLES[one.style](data, lanes.indexOf(one));
      return { name: one.name || " ", color: COLORS[one.color], data, encode: { x: 0, y: 1 }, ...style };
    }),
  });
}

const drawAll = () => document.querySelectorAll(".chart").forEach(draw);
drawAll();
addEventListener("resize", drawAll);
