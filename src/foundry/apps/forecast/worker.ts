import { Forecast, type ForecastInput, type ForecastResult } from "../../../forecast/forecast.ts";

export interface Job {
  input: ForecastInput;
  runs: number;
}

export type Progress = { result: ForecastResult; done: boolean };

const REPORT_MS = 150;

// It never yields, since the window cancels it by ending the worker.
self.onmessage = ({ data: { input, runs } }: MessageEvent<Job>): void => {
  const forecast = new Forecast(input);
  for (let played = 0; played < runs;) {
    const until = performance.now() + REPORT_MS;
    for (; played < runs && performance.now() < until; played++) forecast.run(1);
    self.postMessage({ result: forecast.result(), done: played === runs } satisfies Progress);
  }
};
