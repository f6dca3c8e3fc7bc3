import { storedBalance, writeBalanceReport } from "../analysis/balance/report.js";
import { findingsOf } from "../analysis/compare/findings.js";
import { writeStudyReport } from "../analysis/compare/stored.js";
import { writeReport } from "../analysis/report.js";
import { writeTrainingReport } from "../analysis/training-page.js";
import { withStore } from "../harness/store.js";
import { type Command, defineCommand } from "./command.js";
import { databaseOption, text, wholeNumber } from "./options.js";
import { warn } from "./print.js";

export const command: Command = defineCommand({
  positionals: "[run]",
  options: (cli) =>
    cli.positional("run", wholeNumber("RUN", "The run (the latest by default)", 1)).options({
      out: { ...text("--out", "The HTML page to write"), default: "report.html" },
      ...databaseOption,
    }),
  async run({ run: id, out, db }) {
    const balance = await withStore(db, "read", (store) => {
      const { study, command } = store.run(id);
      if (!study || !command.startsWith("balance ")) return null;
      const result = storedBalance(store.study(study));
      writeBalanceReport(store, result, out);
      return result;
    });
    if (balance)
      return { json: { ...balance, out }, text: `${balance.headline}\nThe report of the study is in ${out}` };
    const training = await withStore(db, "read", (store) => {
      const { study, command } = store.run(id);
      return study && command === "train" ? writeTrainingReport(store.study(study), out, store.path) : null;
    });
    if (training)
      return { json: { ...training, out }, text: `${training.headline}\nThe report of the training is in ${out}` };
    const study = await withStore(db, "read", (store) => writeStudyReport(store, id, out));
    if (study !== null) {
      const findings = findingsOf(study);
      return {
        json: { ...study, findings, out },
        text: `${findings.headline}\nThe report of the comparison is in ${out}`,
      };
    }
    const report = await withStore(db, "read", (store) => writeReport(store, id, out));
    const { run, compared, finding, figures, sampleGame, notices } = report;
    for (const warning of [...run.warnings, ...notices]) warn(warning);
    return {
      json: {
        run: run.id,
        out,
        status: run.status,
        finding,
        compared,
        ...figures,
        sampleGame,
        warnings: run.warnings,
        notices,
      },
      text: [finding.headline, finding.evidence, finding.caveat, `The report of run ${run.id} is in ${out}`]
        .filter(Boolean)
        .join("\n"),
    };
  },
});
