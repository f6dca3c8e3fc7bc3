import type { ComponentChildren, JSX } from "preact";

/** Every page but the table. */
export function Frame({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <header class="bar">
        <a href="#/" class="brand">
          Sandtable
        </a>
        <nav class="links">
          <a href="#/new">New battle</a>
          <a href="#/history">History</a>
        </nav>
      </header>
      <main class="sheet">
        <h1>{title}</h1>
        {children}
      </main>
    </>
  );
}
