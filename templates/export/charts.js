// Draws the Altair charts of an exported notebook.

import { say, useMessages } from "../shared/messages.js";

function showChartNotice(element, text) {
  const note = document.createElement("span");
  note.className = "ew-notice";
  note.textContent = text;
  element.after(note);
}

function drawChart(element) {
  const loader = {
    sanitize: async (href) => ({ href }),
    load: async (address) => {
      showChartNotice(element, say("export-chart-data", { source: address }));
      return "[]";
    },
  };
  const options = { renderer: "svg", actions: false, loader };
  window
    .vegaEmbed(element, JSON.parse(element.dataset.ewChart), options)
    .catch((error) =>
      showChartNotice(element, say("export-chart-failure", { error: String(error.message) })),
    );
}

export function drawCharts(catalogue) {
  useMessages(catalogue);
  document.querySelectorAll("[data-ew-chart]").forEach(drawChart);
}
