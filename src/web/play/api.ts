/** Requests to the app's server. */
import type { NewGame } from "../../practice/requests.js";

/** The server's refusal, or with a status of 0 its silence. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export async function ask<Answer>(
  method: "GET" | "POST" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
): Promise<Answer> {
  const request =
    body === undefined
      ? { method }
      : { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new ApiError('The server is not answering. Start it again with "sandtable play".', 0);
  });
  const answer = await response.json();
  if (!response.ok) throw new ApiError(answer.error, response.status);
  return answer;
}

export async function startGame(request: NewGame): Promise<void> {
  const { id } = await ask<{ id: number }>("POST", "games", request);
  location.hash = `#/battle/${id}`;
}

export function freshTableSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** A file as the server takes one. */
export function upload(file: File): Promise<{ file: string; bytes: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void =>
      resolve({ file: file.name.slice(-100), bytes: String(reader.result).replace(/^.*,|^data:$/, "") });
    reader.onerror = (): void => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

export function download(name: string, text: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([text])),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
