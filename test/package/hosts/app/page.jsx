"use client";

// Next.js also runs this import on the server, to render the page.
import "../page.js";

export default function Page() {
  return <p>Host</p>;
}
