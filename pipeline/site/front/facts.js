// What the export wrote into the page: the site's `id` and `address`, this page's `game`, and the `language`.

export const facts = JSON.parse(document.getElementById("site-facts").textContent);

export async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}
