import { execSync } from "node:child_process";

/** The system's Chromium, with WebGL in software and no chatter on the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};
